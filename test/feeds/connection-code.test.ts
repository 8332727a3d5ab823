import t from 'tap'
import { connectionCode, destinationIn } from '../../lib/feeds/relay/connection-code.js'

const url = new URL('https://timing.example.org/channels/karts/ingest')
const code = connectionCode({ url, token: 'lt_a-B_c' })

t.test('a code outlasts what a mail or a chat does to it', async t => {
  const lines = code.match(/.{1,30}/g)
  const pastes = [` ${code}\r\n`, lines.join('\n> '), lines.join('\u00ad\u200b '), code.toLowerCase(), code + code]
  for (const pasted of [...pastes, `Here is result 10’s code: “${code}”. Be quick, Dad`]) {
    const found = destinationIn(pasted)
    t.same([found.url.href, found.token], [url.href, 'lt_a-B_c'])
  }
})

t.test('a code that is cut, changed, doubled or newer is refused with the cause', async t => {
  const refusal = pasted => {
    try {
      return destinationIn(pasted)
    } catch (error) {
      return error.message
    }
  }
  const cut = Array.from({ length: code.length - 20 }, (_, length) => refusal(code.slice(0, length + 20)))
  t.match([...new Set(cut)], { length: 1, 0: /cut short/ })
  t.match(refusal(code.slice(5)), /no connection code/)
  t.match(refusal('lt_a-B_c'), /no connection code/)
  t.match(refusal(code.replace('6874', '6875')), /wrong or missing/)
  t.match(refusal(`${code} ${connectionCode({ url, token: 'other' })}`), /two codes/)
  t.match(refusal(code.replace('LT1', 'LT2')), /version 2/)
})
