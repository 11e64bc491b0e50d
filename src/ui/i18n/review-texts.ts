import { review } from './en/review';
import { inLanguage } from './language';

export const reviewTexts = inLanguage(review, (tables) => tables.review);
