import { Endings } from '../../storage/endings';
import { database, scores } from './saves';

export const endings = new Endings(database, scores);
