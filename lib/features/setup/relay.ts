/** The connection codes that a relay's page takes: making one, and revoking it. */

import { HttpError } from '../../base/http-error.js'
import { originOf } from '../../delivery/http/asked.js'
import { checkedName, newToken } from '../../desk/auth/account-edits.js'
import { sha256 } from '../../desk/auth/secrets.js'
import { WrongField } from '../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { connectionCode } from '../../feeds/relay/connection-code.js'
import { relayCodesOf } from '../../site/relay-codes.js'
import { trackDate } from '../../timing/model/track-time.js'

const PATH = '/relay'
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

function siteIn(typed: string): URL {
  const address = typed.includes('://') ? typed : `https://${typed}`
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url
  throw new WrongField('site', "Give the server's address as a browser has it, such as https://timing.example.org.")
}

function relayPage({ records, channel }: OperatorPages, { context, session }: Asked, more: object = {}): DeskPage {
  const codes = records.read(relayCodesOf(channel)).map(({ label, sha256, madeAt }) => {
    return { id: sha256, label, day: trackDate(madeAt, session.info.utcOffsetMinutes) }
  })
  const facts = { codes, site: originOf(context), ...more }
  return { template: 'setup/desk/relay', title: 'Relay', path: PATH, facts, sessionless: true }
}

async function makeCode(pages: OperatorPages, submitted: Submitted): Promise<Saved> {
  const { form, edit, context, desk } = submitted
  const label = checkedName(form.line('label'), 'label')
  const url = new URL(`${desk.base}/ingest`, siteIn(form.optional('site') || originOf(context)))
  const token = newToken()
  await edit(relayCodesOf(pages.channel), `Connection code "${label}" made`, codes => {
    if (codes.some(code => code.label === label))
      throw new WrongField('label', `There is a code "${label}" already. Revoke it, or give the new one another name.`)
    return [...codes, { label, sha256: sha256(token), madeAt: Date.now() }]
  })
  const reach = LOOPBACK.test(url.hostname) ? 'this machine' : url.protocol === 'http:' ? 'plain' : 'https'
  const made = { id: sha256(token), label, code: connectionCode({ url, token }), url: url.href, reach }
  return { page: relayPage(pages, submitted, { made }) }
}

async function revokeCode({ records, channel }: OperatorPages, { named, edit }: Submitted): Promise<void> {
  const code = records.read(relayCodesOf(channel)).find(({ sha256 }) => sha256 === named)
  if (!code) throw new HttpError(404, 'There is no such code. It may have been revoked already.')
  await edit(relayCodesOf(channel), `Connection code "${code.label}" revoked`, codes =>
    codes.filter(({ sha256 }) => sha256 !== named),
  )
}

export function addRelayPages(pages: OperatorPages): void {
  const from = (asked: Asked): DeskPage => relayPage(pages, asked)
  pages.link('Set-up', PATH, 'Relay')
  pages.page(PATH, from)
  pages.form(PATH, { from, save: submitted => makeCode(pages, submitted) })
  pages.form(`${PATH}/:named/revoke`, { from, save: submitted => revokeCode(pages, submitted) })
}
