/** A channel's notice board. A notice is never edited: it is withdrawn, and its number is not used again. */
import type { RecordKind } from '../store/records/kind.js'
import { recordOf } from '../store/records/kind.js'
import { StoredFormat } from '../stored/format.js'
import type { NoticeBoardV1, NoticeV1 } from '../stored/notices/v1.js'

export type Notice = NoticeV1
export type NoticeBoard = NoticeBoardV1

export const NOTICE_KINDS: readonly Notice['kind'][] = ['bulletin', 'decision']

const NOTICE_BOARD: RecordKind<NoticeBoard> = {
  name: 'notices',
  format: new StoredFormat('notices'),
  empty: { notices: [], takenDown: [] },
}

export function noticeBoardOf(channel: string): RecordKind<NoticeBoard> {
  return recordOf(NOTICE_BOARD, channel)
}

/** Bulletins and decisions are each numbered from 1. */
export function posted(board: NoticeBoard, notice: Omit<Notice, 'number'>): NoticeBoard {
  if (board.notices.some(({ id }) => id === notice.id)) return board
  const number = board.notices.filter(({ kind }) => kind === notice.kind).length + 1
  return { ...board, notices: [...board.notices, { ...notice, number }] }
}

export function withdrawn(board: NoticeBoard, id: string, at: number): NoticeBoard {
  const notices = board.notices.map(notice => (notice.id === id ? { withdrawnAt: at, ...notice } : notice))
  return { ...board, notices }
}

export function cleared({ notices, takenDown }: NoticeBoard): NoticeBoard {
  return { notices: [], takenDown: [...takenDown, ...notices] }
}

/** The board as it stood at an instant, newest first. */
export function noticesAt({ notices }: NoticeBoard, instant: number): Notice[] {
  return notices
    .filter(({ at }) => at <= instant)
    .map(notice => ((notice.withdrawnAt ?? 0) > instant ? { ...notice, withdrawnAt: undefined } : notice))
    .reverse()
}
