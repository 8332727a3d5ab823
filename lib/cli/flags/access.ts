/** Whom a node believes, and whom it lets near its desk and its metrics. */
import { InvalidArgumentError, Option } from 'commander'
import { Hosts } from '../../delivery/http/callers.js'

function addHosts(text: string, earlier: readonly string[]): string[] {
  const entries = text.split(/[,;\s]+/).filter(Boolean)
  try {
    new Hosts(entries)
  } catch {
    throw new InvalidArgumentError(
      `"${text}" is no address, range or host name. Write it as 192.0.2.7 or 192.0.2.0/24.`,
    )
  }
  return [...earlier, ...entries]
}

export function accessFlags(): Option[] {
  return [
    new Option(
      '--trust-proxy <address>',
      'a proxy whose X-Forwarded-For and X-Forwarded-Proto are believed; may repeat',
    ),
    new Option('--plain-desk <range>', 'a closed network from which the desk signs in over plain HTTP; may repeat'),
    new Option('--metrics-from <address>', 'who may read /metrics; may repeat'),
  ].map(flag => flag.argParser(addHosts).default([], 'this machine'))
}
