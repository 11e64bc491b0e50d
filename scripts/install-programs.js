// Installs all that the slow suites need. Each would do that for itself, but CI can meanwhile run the others.
import { findBrowser } from './find-browser.js';
import { findDatabases } from './find-databases.js';
import { findEngines } from './find-engines.js';

findBrowser();
findBrowser(true);
findDatabases();
findEngines();
