import { readFileSync, writeFileSync } from 'node:fs'
import { PLAYBOOK_LOG } from './checkout.js'
import type { Host } from './host.js'

/** Where on a host one of these is told: in its journal, its logs, or a file or command line that anybody may read. */
export async function leaksOn(host: Host, secrets: readonly string[]): Promise<string[]> {
  writeFileSync(`${host.root}/root/secrets`, `${secrets.join('\n')}\n`)
  const search = 'grep --fixed-strings --files-with-matches --no-messages --file /dev/fd/3'
  const found = await host.run(`
    journalctl --all --output export | ${search} --label journal 3< /root/secrets || true
    ${search} --recursive /var/log 3< /root/secrets || true
    setpriv --reuid 65534 --regid 65534 --clear-groups sh -c \
      'grep -rlsF -D skip -f - /etc /var /run /tmp /usr/local /proc/[0-9]*/cmdline' < /root/secrets || true`)
  return found.split('\n').flatMap(place => (place ? `${host.place}: ${place}` : []))
}

export function playbookTold(secrets: readonly string[]): boolean {
  const said = readFileSync(PLAYBOOK_LOG, 'utf8')
  return secrets.some(secret => said.includes(secret))
}
