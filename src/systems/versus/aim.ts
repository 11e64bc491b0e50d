import { AIM_AT_ACTION, defineSystem, FIRST_SEAT, TargetPicked, UP } from 'cellfall';

export default defineSystem({
  name: 'aim',
  description: 'Lets the player choose a target in a match.',
  onlyOnEvents: true,
  actions: ['aim', AIM_AT_ACTION],
  keys: { aim: { label: 'Aim', key: 'KeyE', button: 'b10' } },
  emits: [TargetPicked],
  cues: [{ on: TargetPicked, sound: 'tick' }],
  run(_world, { takeInput, emit }) {
    for (let input; (input = takeInput());)
      if (input.value !== UP)
        emit(TargetPicked, {
          seat: input.value < FIRST_SEAT || input.action === 'aim' ? 'next' : input.value - FIRST_SEAT,
        });
  },
});
