/** A meeting's notice board. A notice is never edited: it is withdrawn, and its number is not used again. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import type { NoticeBoardV1, NoticeV1 } from './stored/notices-v1.js'

export type Notice = NoticeV1
export type NoticeBoard = NoticeBoardV1

export const NOTICE_KINDS: readonly Notice['kind'][] = ['bulletin', 'decision']

export const NOTICE_BOARD: RecordKind<NoticeBoard> = {
  name: 'notices',
  format: new StoredFormat('notices'),
  empty: { notices: [], takenDown: [] },
  lists: { notices: ({ id }: Notice) => id },
}

/** Two halves of a cluster that were cut off from each other may have given one number twice. The first keeps it. */
function numberedApart(notices: readonly Notice[]): Notice[] {
  const taken = new Set<string>()
  let spare = Math.max(0, ...notices.map(({ number }) => number))
  return notices
    .toSorted((a, b) => a.at - b.at)
    .map(notice => {
      const isTwin = taken.has(`${notice.kind} ${notice.number}`)
      taken.add(`${notice.kind} ${notice.number}`)
      return isTwin ? { ...notice, number: ++spare } : notice
    })
}

/** Bulletins and decisions are each numbered from 1. */
export function posted(board: NoticeBoard, notice: Omit<Notice, 'number'>): NoticeBoard {
  if (board.notices.some(({ id }) => id === notice.id)) return board
  const notices = numberedApart(board.notices)
  const number = Math.max(0, ...notices.filter(({ kind }) => kind === notice.kind).map(each => each.number)) + 1
  return { ...board, notices: [...notices, { ...notice, number }] }
}

/** Without an id, all of them. */
export function withdrawn(board: NoticeBoard, at: number, id?: string): NoticeBoard {
  const notices = board.notices.map(notice =>
    notice.id === (id ?? notice.id) ? { withdrawnAt: at, ...notice } : notice,
  )
  return { ...board, notices }
}

/** The board as it stood at an instant, newest first. */
export function noticesAt({ notices }: NoticeBoard, instant: number = Number.POSITIVE_INFINITY): Notice[] {
  return numberedApart(notices)
    .filter(({ at }) => at <= instant)
    .map(notice => ((notice.withdrawnAt ?? 0) > instant ? { ...notice, withdrawnAt: undefined } : notice))
    .reverse()
}
