/** A channel's feeds: trying one, making it public, and how they are read. */

import { HttpError } from '../../base/http-error.js'
import { newToken } from '../../desk/auth/account-edits.js'
import { type Form, WrongField } from '../../desk/forms.js'
import type { OperatorPages, Submitted } from '../../desk/operator-pages.js'
import { type DeskPage, feedHealth } from '../../desk/pages.js'
import type { Upload } from '../../desk/uploads.js'
import { chooseFormat } from '../../feeds/formats.js'
import { parseMapping } from '../../feeds/mapping/mapping-file.js'
import { withoutSecrets } from '../../feeds/transports/address.js'
import { allowList } from '../../feeds/transports/listen.js'
import { transportFor } from '../../feeds/transports/transport.js'
import { deskFeed } from '../../site/desk-feed.js'
import type { DeskSettings } from '../../site/settings.js'
import { settingsOf } from '../../site/settings.js'
import { KINDS } from '../../timing/model/reading.js'
import type { NodeSetup } from './node.js'
import { encodingIn, inField, ownSettings, refuseFixed, saveSettings, settingsFacts, textOf } from './saving.js'
import { tryFeed } from './trial.js'

const MOST_FEEDS = 8
/** The choice of format that stands for the uploaded mapping. */
const MAPPING = 'mapping'

async function formatNames(): Promise<string[]> {
  return (await chooseFormat(undefined)).known.map(format => format.name)
}

async function feedPage(pages: OperatorPages, node: NodeSetup, more: object = {}): Promise<DeskPage> {
  const { feed, format, encoding, kind, allow, token, feedFolder } = node.settings()
  const own = ownSettings(pages)
  const fixed = node.isFixed('feed')
  const facts = {
    ...settingsFacts(pages, node),
    addresses: (fixed ? feed : (own.feed ?? [])).map(withoutSecrets),
    feeds: pages.desk.feeds().map(feedHealth),
    trouble: node.feedTrouble(),
    format: own.mapping && !node.isFixed('format') ? MAPPING : format,
    formats: await formatNames(),
    mapping: own.mapping?.name,
    encoding,
    kind,
    allow,
    takesPushes: token !== undefined,
    feedFolder,
    ...more,
  }
  return { template: 'setup/desk/feed', title: 'Feed', path: '/feed', facts, sessionless: true }
}

/** As typed, and as it is opened. */
function addressIn(form: Form, node: NodeSetup): { readonly typed: string; readonly opened: string } {
  const { feedFolder, allow, poll, feed } = node.settings()
  const typed = form.line('address').replace(/^"(.*)"$/, '$1')
  const opened = inField('address', () => deskFeed(typed, feedFolder))
  inField('address', () => transportFor(opened, { allow, pollMs: poll }))
  if (feed.includes(opened)) throw new WrongField('address', 'This feed is public already.')
  return { typed, opened }
}

async function trial(form: Form, node: NodeSetup): Promise<object> {
  const { typed, opened } = addressIn(form, node)
  const { format, encoding, kind, allow, timezone, poll } = node.settings()
  const tried = tryFeed({ feeds: [opened], format, encoding, kind, allow, timezone, pollMs: poll }, node.tested)
  const { health, session } = await tried.catch((error: Error) =>
    Promise.reject(new WrongField('address', error.message)),
  )
  const rows = session.rows.map(row => {
    const { position, number, name, laps, bestLap } = row
    return { position, number, name, class: row.class, laps, bestLapMs: bestLap.ms }
  })
  return { address: typed, ...feedHealth(health), session: session.info, rows }
}

async function addFeed(pages: OperatorPages, node: NodeSetup, submitted: Submitted): Promise<void> {
  refuseFixed(node, 'feed')
  const { typed } = addressIn(submitted.form, node)
  const before = node.feedTrouble()
  await saveSettings(pages, node, submitted, 'Feed added', ({ feed = [] }) => {
    if (feed.length >= MOST_FEEDS) throw new WrongField('address', `A channel takes ${MOST_FEEDS} feeds at most.`)
    return { feed: [...new Set([...feed, typed])] }
  })
  const trouble = node.feedTrouble()
  if (trouble === null || trouble === before) return
  // One that cannot be opened would keep the others shut.
  await pages.records.change(settingsOf(pages.channel), old => ({
    ...old,
    feed: old.feed?.filter(each => each !== typed),
  }))
  await node.settled()
  throw new WrongField('address', trouble)
}

async function mappingIn(upload: Upload, { records }: OperatorPages): Promise<DeskSettings['mapping']> {
  const text = textOf(upload)
  if (text.includes('\ufffd')) throw new WrongField('mapping', `${upload.name} is not UTF-8. Save it as UTF-8.`)
  inField('mapping', () => parseMapping(text, upload.name))
  return { file: await records.addFile(Buffer.from(text)), name: upload.name }
}

async function formatIn({ form, files }: Submitted, pages: OperatorPages): Promise<DeskSettings> {
  if (files.mapping) return { format: undefined, mapping: await mappingIn(files.mapping, pages) }
  const choices = [...(await formatNames()), ...(ownSettings(pages).mapping ? [MAPPING] : [])]
  const format = form.has('format') ? form.choice('format', choices) : undefined
  return format === MAPPING ? {} : { format, mapping: undefined }
}

function allowedIn(form: Form): string[] | undefined {
  const allow = form
    .optional('allow')
    .split(/[\s,;]+/)
    .filter(Boolean)
  inField('allow', () => allowList(allow))
  return allow.length > 0 ? allow : undefined
}

async function saveReading(submitted: Submitted, pages: OperatorPages, node: NodeSetup): Promise<void> {
  const { form, typed, files } = submitted
  const sent = (setting: string): boolean => setting in typed || (setting === 'format' && !!files.mapping)
  for (const setting of ['format', 'encoding', 'kind', 'allow'] as const) if (sent(setting)) refuseFixed(node, setting)
  const change = {
    ...(sent('encoding') && { encoding: encodingIn(form) }),
    ...(sent('kind') && { kind: form.has('kind') ? form.choice('kind', KINDS) : undefined }),
    ...(sent('allow') && { allow: allowedIn(form) }),
    ...(sent('format') && (await formatIn(submitted, pages))),
  }
  await saveSettings(pages, node, submitted, 'How feeds are read saved', () => change)
}

export function addFeedPages(pages: OperatorPages, node: NodeSetup): void {
  const from = (): Promise<DeskPage> => feedPage(pages, node)
  pages.link('Set-up', '/feed', 'Feed')
  pages.page('/feed', from)
  pages.form('/feed/test', {
    from,
    save: async ({ form }) => ({ page: await feedPage(pages, node, { trial: await trial(form, node) }) }),
  })
  pages.form('/feed', { from, save: submitted => addFeed(pages, node, submitted) })
  pages.form('/feed/remove', {
    from,
    save: submitted => {
      refuseFixed(node, 'feed')
      const address = submitted.form.line('address')
      return saveSettings(pages, node, submitted, 'Feed removed', ({ feed = [] }) => {
        const index = feed.findIndex(each => withoutSecrets(each) === withoutSecrets(address))
        if (index < 0) throw new HttpError(404, 'There is no such feed. It may have been removed already.')
        return { feed: feed.toSpliced(index, 1) }
      })
    },
  })
  pages.form('/feed/reading', { from, save: submitted => saveReading(submitted, pages, node) })
  pages.form('/feed/token', {
    from,
    save: async submitted => {
      refuseFixed(node, 'token')
      const token = newToken()
      await saveSettings(pages, node, submitted, "Feed's token made", () => ({ token }))
      return { page: await feedPage(pages, node, { token }) }
    },
  })
  pages.form('/feed/token/remove', {
    from,
    save: submitted => {
      refuseFixed(node, 'token')
      return saveSettings(pages, node, submitted, "Feed's token removed", () => ({ token: undefined }))
    },
  })
}
