/** The club's name, colour, logo, public address and sponsors. */

import { type Form, WrongField } from '../../desk/forms.js'
import type { OperatorPages, Submitted } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { CLUB, type Club } from './club.js'
import { imageIn } from './image.js'
import { shownClub } from './shown.js'

/** These three bound what the club adds to every live page. */
const LONGEST_NAME = 60
const LONGEST_SPONSOR = 30
const MOST_SPONSORS = 12

function colourIn(form: Form): string | undefined {
  const digits = form.optional('colour').replace(/^#/, '').toLowerCase()
  if (/^([\da-f]{3}){1,2}$/.test(digits)) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`
  if (digits) throw new WrongField('colour', 'Write the colour as six hexadecimal digits, such as #0b5d3b.')
  return undefined
}

/** One typed without its scheme is https, unless it is a machine's number or port on the circuit's own network. */
function addressIn(form: Form, field: string): URL | undefined {
  const typed = form.optional(field, 200)
  if (!typed) return undefined
  const scheme = /^[\d.]+(\/|$)|^[^/]+:\d+(\/|$)/.test(typed) ? 'http://' : /^[a-z]+:/i.test(typed) ? '' : 'https://'
  const url = URL.canParse(scheme + typed) ? new URL(scheme + typed) : undefined
  if (url && /^https?:$/.test(url.protocol) && !url.username) return url
  throw new WrongField(field, 'Write a web address, such as https://example.org.')
}

function siteIn(form: Form): string | undefined {
  const url = addressIn(form, 'address')
  if (!url || url.href === `${url.origin}/`) return url?.origin
  throw new WrongField('address', `Give the site's address without a page: ${url.origin}.`)
}

export function addClubPages(pages: OperatorPages, settled: () => Promise<void>): void {
  const { records, desk } = pages
  const from = (): DeskPage => {
    const club = records.read(CLUB)
    const facts = { revision: records.revision(CLUB), club, images: shownClub(club, `${desk.base}/`) }
    return { template: 'club/desk/club', title: 'Club', path: '/club', facts, sessionless: true }
  }
  const change = async ({ edit }: Submitted, what: string, changed: (club: Club) => Club): Promise<void> => {
    await edit(CLUB, what, changed)
    await settled()
  }
  pages.link('Meeting', '/club', 'Club')
  pages.page('/club', from)
  pages.form('/club', {
    from,
    save: async submitted => {
      const { form, typed, files } = submitted
      const said = {
        ...('name' in typed && { name: form.optional('name', LONGEST_NAME) || undefined }),
        ...('colour' in typed && { colour: colourIn(form) }),
        ...('address' in typed && { address: siteIn(form) }),
      }
      const logo = await imageIn(records, 'logo', files.logo)
      await change(submitted, 'Club saved', club => ({
        ...club,
        ...said,
        logo: logo ?? (form.yes('plain') ? undefined : club.logo),
      }))
    },
  })
  pages.form('/club/sponsors', {
    from,
    save: async submitted => {
      const { form, files } = submitted
      const name = form.line('sponsor', LONGEST_SPONSOR)
      const sponsor = { name, url: addressIn(form, 'url')?.href, logo: await imageIn(records, 'image', files.image) }
      await change(submitted, `Sponsor ${name} saved`, club => {
        const at = club.sponsors.findIndex(each => each.name === name)
        if (at < 0 && club.sponsors.length >= MOST_SPONSORS)
          throw new WrongField('sponsor', `The pages have room for ${MOST_SPONSORS} sponsors. Remove one first.`)
        return { ...club, sponsors: at < 0 ? [...club.sponsors, sponsor] : club.sponsors.with(at, sponsor) }
      })
    },
  })
  pages.form('/club/sponsors/remove', {
    from,
    save: submitted => {
      const name = submitted.form.line('sponsor')
      return change(submitted, `Sponsor ${name} removed`, club => ({
        ...club,
        sponsors: club.sponsors.filter(each => each.name !== name),
      }))
    },
  })
}
