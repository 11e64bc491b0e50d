import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeLink } from '../../../formats/link';
import type { FileFormat } from '../../../formats/versions';
import { texts } from '../../../locales/en/core';
import { Button } from '../../widgets/button';
import { CopyButton } from './copy-button';
import { download, pageAddress } from './download';

/** Gives some data out as a file or a link. */
export function ShareButtons({ format, data, name }: { format: FileFormat; data: object; name: string }): JSX.Element {
  // Made beforehand, because Safari lets the clipboard be written only straight from the click.
  const link = useMemo(() => writeLink(pageAddress(), format, data), [data]);
  // A replay is not for reading, and spacing would only make it larger.
  const save = (): void => download(name, JSON.stringify(data, null, format.noun === 'replay' ? 0 : 2));
  return (
    <>
      <Button label={texts.sharing.download} onPress={save} />
      <CopyButton label={texts.sharing.copyLink} text={() => link} whyNot={texts.sharing.tooLongForLink} />
    </>
  );
}
