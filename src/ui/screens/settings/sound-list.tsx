import type { JSX } from 'preact';
import type { FiredCue, SoundName } from '../../../engine/presentation/cues';
import { QUAD } from '../../../geometry/tables/points';
import { texts } from '../../../locales/en/core';
import { mediaTexts } from '../../../locales/en/media';
import { eventNameOf, namesOfCue, QUAD_FILES, SOUND_FILES, soundKeyOf } from '../../../player/media/sound-names';
import { groupOf } from '../../../rulesets/known';
import { SYSTEMS } from '../../../rulesets/system-catalogue';
import { tell } from '../../stores/notices';
import { speaker } from '../../stores/player-host';
import { settings } from '../../stores/saves';

const cueOf = (event: string, sound?: SoundName, data = {}): FiredCue => ({
  declaration: { on: { name: event } },
  sound,
  data,
  timeMs: 0,
});

/** A cue for each name that a file can have: the game's sounds, and then the events of the mods. */
function namedCues(): Map<string, FiredCue> {
  const ofMods = [...SYSTEMS.values()].flatMap((system) => (groupOf(system) === 'mods' ? system.cues : []));
  return new Map([
    ...Object.entries(SOUND_FILES).map(([sound, [name]]) => [name, cueOf('', sound as SoundName)] as const),
    [QUAD_FILES[0], cueOf('', 'shimmer', { rows: Array(QUAD) })],
    ...ofMods.map(
      ({ on, sound }) => [eventNameOf(on), cueOf(on.name, typeof sound === 'string' ? sound : undefined)] as const,
    ),
  ]);
}

function play(cue: FiredCue): void {
  if (settings.peek().muted) tell(texts.sound.isOff);
  else speaker.hear({ cues: [cue], timeMs: 0, level: null });
}

/** Each name, with the file that answers to it. A press plays what the game would. */
export function SoundList({ files }: { files: readonly string[] }): JSX.Element {
  const byKey = new Map(files.map((file) => [soundKeyOf(file), file]));
  const named = [...namedCues()].map(([name, cue]) => ({
    name,
    cue,
    file: namesOfCue(cue)
      .filter(Boolean)
      .map((each) => byKey.get(soundKeyOf(each)))
      .find(Boolean),
  }));
  const others = files.filter((file) => !named.some((each) => each.file === file));
  const button = (name: string, cue: FiredCue, file?: string): JSX.Element => (
    <button type="button" class="button" data-matched={file !== undefined} onClick={() => play(cue)}>
      <bdi>{name}</bdi>
      {files.length > 0 && name !== file && (
        <small dir="auto">{file ? `✓ ${file.replace(/^.*[/\\]/, '')}` : mediaTexts.skins.usual}</small>
      )}
    </button>
  );
  return (
    <>
      <p class="note">{mediaTexts.soundHelp}</p>
      <div class="sound-list" data-row>
        {named.map(({ name, cue, file }) => button(name, cue, file))}
      </div>
      {others.length > 0 && <p class="note">{mediaTexts.unmatched}</p>}
      <div class="sound-list" data-row>
        {others.map((file) => button(file, cueOf(file), file))}
      </div>
    </>
  );
}
