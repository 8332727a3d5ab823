/** A host under systemd-nspawn, reached over SSH. */
import { writeFileSync } from 'node:fs'
import { type Program, type Programs, waitFor } from '../rig/programs.js'
import { OWN_CERTIFICATE, ROOT_CERTIFICATE } from './authority.js'
import { IMAGE, RUN, type Sources, SUITE } from './image.js'
import { ADDRESSES, DOMAIN, doorsTo, type Place } from './network.js'
import { run, shell } from './shell.js'

export const SSH_CONFIG: string = `${RUN}/ssh/config`
const CGROUP = '/sys/fs/cgroup/livetiming-hosts'

/** One key opens every host, from here and from each other. */
export async function prepareHosts(): Promise<void> {
  await shell(`
    mount -t cgroup2 cgroup2 /sys/fs/cgroup
    mkdir -m 700 ${RUN}/ssh; cd ${RUN}/ssh
    ssh-keygen -q -t ed25519 -N '' -f id_ed25519
    cp id_ed25519.pub authorized_keys
    echo "* $(cat ${IMAGE}/etc/ssh/ssh_host_ed25519_key.pub)" > known_hosts`)
  const names = Object.entries(ADDRESSES).map(([place, address]) => `Host ${place}\nHostName ${address}\n`)
  const all = `Host *\nBatchMode yes\nIdentityFile ${RUN}/ssh/id_ed25519\nUserKnownHostsFile ${RUN}/ssh/known_hosts\n`
  writeFileSync(SSH_CONFIG, names.join('') + all)
}

/** The kernel ends every process with this one, and would keep only their empty groups. */
export async function removeCgroups(): Promise<void> {
  await shell(`
    [ -d ${CGROUP} ] || exit 0
    echo 1 > ${CGROUP}/cgroup.kill
    while grep -q 'populated 1' ${CGROUP}/cgroup.events; do sleep 0.1; done
    find ${CGROUP} -depth -type d -delete`)
}

export class Host {
  readonly place: Place
  readonly address: string
  /** Its disk, as seen from here. */
  readonly root: string
  readonly #programs: Programs
  #nspawn: Program | undefined

  constructor(programs: Programs, place: Place) {
    this.place = place
    this.address = ADDRESSES[place]
    this.root = `${RUN}/${place}`
    this.#programs = programs
  }

  /** Starts it on a fresh disk. */
  async rent(sources: Sources): Promise<void> {
    const names = doorsTo(sources).map(({ address, name }) => `${address} ${name}\n`)
    await shell(`
      rm -rf ${this.root}; cp -a ${IMAGE} ${this.root}; cd ${this.root}
      cp ${RUN}/ssh/id_ed25519 ${RUN}/ssh/authorized_keys ${RUN}/ssh/known_hosts root/.ssh/
      cp -r /usr/local/share/ca-certificates/. ${OWN_CERTIFICATE} ${ROOT_CERTIFICATE} usr/local/share/ca-certificates/
      echo ${this.place} > etc/hostname
      : > etc/resolv.conf
      systemd-id128 new > etc/machine-id`)
    writeFileSync(
      `${this.root}/etc/hosts`,
      `127.0.0.1 localhost ${this.place}\n${ADDRESSES.front} ${DOMAIN}\n${names.join('')}`,
    )
    writeFileSync(`${this.root}/etc/apt/sources.list`, `deb ${sources.debian} ${SUITE} main\n`)
    writeFileSync(`${this.root}/root/.npmrc`, `registry=${sources.npm}\n`)
    await this.#boot()
    await this.run('update-ca-certificates')
  }

  run(script: string): Promise<string> {
    return run('ssh', '-F', SSH_CONFIG, this.place, `set -e; ${script}`)
  }

  async reboot(): Promise<void> {
    await this.run('systemd-run --on-active=1 --timer-property=AccuracySec=1 systemctl reboot')
    await this.#nspawn?.ended
    await this.#boot(5)
  }

  async pullPlug(): Promise<void> {
    await shell(`echo 1 > ${CGROUP}/${this.place}/cgroup.kill`)
    await this.#nspawn?.ended
  }

  /** The namespace outlives the host. So it is made to answer nothing for a while, and to forget its firewall. */
  async #boot(darkSeconds: number = 0): Promise<void> {
    await shell(`
      ip -n outside link set to-${this.place} down
      ip netns exec ${this.place} nft flush ruleset
      sleep ${darkSeconds}
      ip -n outside link set to-${this.place} up
      [ ! -d ${CGROUP}/${this.place} ] || find ${CGROUP}/${this.place} -depth -type d -delete
      rm -rf /run/systemd/nspawn/propagate/${this.place}
      mkdir -p ${CGROUP}/${this.place}`)
    const nspawn = this.#programs.start('sh', [
      '-ec',
      `echo $$ > ${CGROUP}/${this.place}/cgroup.procs
      SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 exec systemd-nspawn --directory ${this.root} --boot --register=no --keep-unit \
        --network-namespace-path=/run/netns/${this.place} --capability=CAP_NET_ADMIN \
        --resolv-conf=off --link-journal=no --console=read-only`,
    ])
    this.#nspawn = nspawn
    await nspawn.until(`${this.place} to boot`, () => this.run('echo up'))
    await waitFor(`${this.place} to start its services`, () => this.run('systemctl is-system-running --wait || true'))
  }
}
