// The bot thinks here, so that it never costs the player a frame.
import { think } from '../../bot/think';
import { serve } from '../stores/threads';

serve(think);
