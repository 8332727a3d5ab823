/** Further channels, for a second track or a second timekeeper. */

import { HttpError } from '../../base/http-error.js'
import { WrongField } from '../../desk/forms.js'
import type { OperatorPages } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { CHANNEL_NAME, CHANNELS, DEFAULT_CHANNEL } from '../../site/settings.js'
import type { NodeSetup } from './node.js'

const MOST_CHANNELS = 16

export function addChannelPages(pages: OperatorPages, node: NodeSetup): void {
  const { records } = pages
  const isFixed = (name: string): boolean =>
    node.fixedChannels.some(fixed => fixed.toLowerCase() === name.toLowerCase())
  const from = (): DeskPage => {
    const channels = [...node.fixedChannels, ...records.read(CHANNELS).filter(name => !isFixed(name))].map(name => ({
      name,
      base: name === DEFAULT_CHANNEL ? '' : `/channels/${name}`,
      fixed: isFixed(name),
    }))
    return {
      template: 'setup/desk/channels',
      title: 'Channels',
      path: '/channels',
      facts: { channels },
      sessionless: true,
    }
  }
  pages.link('Set-up', '/channels', 'Channels')
  pages.page('/channels', from)
  pages.form('/channels', {
    from,
    save: async ({ form }) => {
      const name = form.line('name').toLowerCase().replaceAll(' ', '-')
      if (!CHANNEL_NAME.test(name))
        throw new WrongField('name', 'The name is part of an address. Use up to 40 plain letters, digits and hyphens.')
      await records.change(CHANNELS, names => {
        if (isFixed(name) || names.includes(name)) throw new WrongField('name', `There is a channel ${name} already.`)
        if (names.length >= MOST_CHANNELS)
          throw new WrongField('name', `The desk adds ${MOST_CHANNELS} channels at most.`)
        return [...names, name]
      })
      await node.settled()
    },
  })
  pages.form('/channels/:named/remove', {
    from,
    save: async ({ named }) => {
      if (isFixed(named)) throw new HttpError(409, 'This channel is fixed, and cannot be removed at the desk.')
      if (named === pages.channel) throw new HttpError(409, "Remove this channel from another channel's desk.")
      await records.change(CHANNELS, names => {
        if (!names.includes(named)) throw new HttpError(404, 'There is no such channel.')
        return names.filter(name => name !== named)
      })
      await node.settled()
    },
  })
}
