// Files can be large, so they are read, written and merged here, off the page's thread.
import { formatOfHead, HEAD_BYTES, readAnyFile, type Content } from '../../formats/reading/any-file';
import { decodeText } from '../../formats/reading/file-bytes';
import { checkLimits, checkSize } from '../../formats/reading/json-size';
import { BACKUP, type Backup } from '../../formats/saves/backup';
import type { Score } from '../../formats/saves/score';
import { withScripts } from '../../rulesets/scripts/loaded';
import { exportBackup } from '../../storage/backup-export';
import { mergeBackup, type Gains } from '../../storage/backup-merge';
import { Database, type StorageFailure } from '../../storage/database';
import { serve } from '../stores/threads';

/** A backup stays here until it is merged, and the page hears only when it was made. */
export type Opened = Exclude<Content, { backup: Backup }> | { readonly backupSavedAt: number };

export interface FileListeners {
  readonly onProgress: (share: number) => void;
  readonly onFailure: (failure: StorageFailure) => void;
}

const database = new Database((failure) => typeof failure === 'string' && void page.onFailure(failure));
let backup: Backup | null = null;
let reportedShare = 0;

function onProgress(share: number): void {
  if (Math.abs(share - reportedShare) >= 0.01) void page.onProgress((reportedShare = share));
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

const JOBS = {
  text: async (file: Blob): Promise<string> => decodeText(await bytesOf(file)),

  async read(file: Blob): Promise<Opened> {
    checkSize(file.size, formatOfHead(await bytesOf(file.slice(0, HEAD_BYTES)), file.size));
    const bytes = await bytesOf(file);
    const content = await withScripts(() => readAnyFile(bytes, onProgress));
    if (!('backup' in content)) return content;
    backup = content.backup;
    return { backupSavedAt: backup.savedAt };
  },

  merge: async (): Promise<Gains | null> => backup && (await mergeBackup(database, backup, onProgress)),

  /** `isTooLarge` is whether importing it would be refused. */
  async export(unsaved: readonly Score[]): Promise<{ file: Blob; isTooLarge: boolean }> {
    const text = JSON.stringify(await exportBackup(database, unsaved, onProgress));
    const file = new Blob([text]);
    try {
      checkLimits(text, file.size, BACKUP);
      return { file, isTooLarge: false };
    } catch {
      return { file, isTooLarge: true };
    }
  },
};

export type Jobs = typeof JOBS;

const page = serve<FileListeners>(JOBS);
