/**
 * The hosts' network, with no route out. This process shares the front's namespace, so the site is on its loopback.
 * The bridge is in the namespace `outside`, which stands for the rest of the world.
 */
import { writeFileSync } from 'node:fs'
import type { Programs } from '../rig/programs.js'
import { RUN, type Sources } from './image.js'
import { shell } from './shell.js'

export const DOMAIN = 'timing.test'
export const OUTSIDE = '10.77.0.254'
export const ADDRESSES = { front: '10.77.0.1', second: '10.77.0.2', third: '10.77.0.3' } as const
export type Place = keyof typeof ADDRESSES

/** A package source, which is passed into the namespaces through a Unix socket. */
interface Door {
  readonly name: string
  readonly port: string
  readonly address: string
  readonly socket: string
}

export function doorsTo({ debian, npm }: Sources): Door[] {
  const urls = [...new Set([debian, npm].map(url => new URL(url).origin))].map(origin => new URL(origin))
  return urls.map(({ hostname, port, protocol }, index) => ({
    name: hostname,
    port: port || (protocol === 'https:' ? '443' : '80'),
    address: `10.77.0.${250 + urls.findIndex(url => url.hostname === hostname)}`,
    socket: `${RUN}/source-${index}.sock`,
  }))
}

export function startOutside(programs: Programs, ...command: string[]): void {
  programs.start('ip', ['netns', 'exec', 'outside', ...command])
}

export async function makeNetwork(programs: Programs, doors: readonly Door[]): Promise<void> {
  writeFileSync(`${RUN}/hosts`, `127.0.0.1 localhost ${DOMAIN}\n`)
  await shell(`
    mount --bind ${RUN}/hosts /etc/hosts
    mount -t tmpfs run /run
    ip netns attach front ${process.pid}
    for name in outside second third; do ip netns add $name; done
    ip -n outside link set lo up
    ip -n outside link add bridge0 up type bridge`)
  for (const address of new Set([OUTSIDE, ...doors.map(door => door.address)]))
    await shell(`ip -n outside address add ${address}/24 dev bridge0`)
  for (const [place, address] of Object.entries(ADDRESSES)) {
    await shell(`
      ip -n outside link add to-${place} type veth peer name eth0 netns ${place}
      ip -n outside link set to-${place} master bridge0 up
      ip -n ${place} address add ${address}/24 dev eth0
      ip -n ${place} link set lo up
      ip -n ${place} link set eth0 up`)
  }
  for (const { port, address, socket } of doors)
    startOutside(programs, 'socat', `TCP-LISTEN:${port},bind=${address},fork,backlog=128`, `UNIX-CONNECT:${socket}`)
}

/** Those of a host's listening ports that a stranger can connect to. */
export async function openPorts(place: Place): Promise<number[]> {
  const listening = (await shell(`ip netns exec ${place} ss -Hltn`)).match(/(?<=:)\d+(?= )/g) ?? []
  const tried = [...new Set(listening)].map(port =>
    shell(`ip netns exec outside socat -u /dev/null TCP:${ADDRESSES[place]}:${port},connect-timeout=2`).then(
      () => [Number(port)],
      () => [],
    ),
  )
  return (await Promise.all(tried)).flat().sort((a, b) => a - b)
}
