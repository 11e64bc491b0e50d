import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';

export function FileButton({ label, onPick }: { label: string; onPick: (file: File) => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          for (const picked of currentTarget.files ?? []) onPick(picked);
          // Or the same file could not be picked again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
