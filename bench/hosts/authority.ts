/** Pebble, in place of Let's Encrypt. It fetches each challenge from the front's port 80, as they would. */
import { writeFileSync } from 'node:fs'
import { type Programs, waitFor } from '../rig/programs.js'
import { RUN } from './image.js'
import { ADDRESSES, OUTSIDE, startOutside } from './network.js'
import { shell } from './shell.js'

export const DIRECTORY: string = `https://${OUTSIDE}:14000/dir`
/** What Pebble itself answers with, and what the certificates that it issues lead to. */
export const OWN_CERTIFICATE: string = `${RUN}/pebble.crt`
export const ROOT_CERTIFICATE: string = `${RUN}/root.crt`

export async function startAuthority(programs: Programs): Promise<void> {
  const pebble = {
    listenAddress: `${OUTSIDE}:14000`,
    managementListenAddress: `${OUTSIDE}:15000`,
    certificate: OWN_CERTIFICATE,
    privateKey: `${RUN}/pebble.key`,
    httpPort: 80,
    tlsPort: 443,
  }
  writeFileSync(`${RUN}/pebble.json`, JSON.stringify({ pebble }))
  await shell(`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=pebble -addext subjectAltName=IP:${OUTSIDE} \
    -keyout ${pebble.privateKey} -out ${OWN_CERTIFICATE}`)
  const onlyDns = ['-http01=', '-https01=', '-tlsalpn01=', '-defaultIPv6=', `-defaultIPv4=${ADDRESSES.front}`]
  startOutside(programs, 'pebble-challtestsrv', ...onlyDns)
  // Left to itself, Pebble dawdles, refuses some nonces and skips some challenges, all at random.
  const steady = ['PEBBLE_VA_NOSLEEP=1', 'PEBBLE_WFE_NONCEREJECT=0', 'PEBBLE_AUTHZREUSE=0']
  startOutside(programs, 'env', ...steady, 'pebble', `-config=${RUN}/pebble.json`, '-dnsserver=127.0.0.1:8053')
  const root = `https://${pebble.managementListenAddress}/roots/0`
  await waitFor('Pebble', () => shell(`curl -sf --cacert ${OWN_CERTIFICATE} -o ${ROOT_CERTIFICATE} ${root}; echo up`))
}
