/** The desk's page for the grids that come from a session: preview, then publish. */

import { HttpError } from '../../../base/http-error.js'
import { wordsIn } from '../../../delivery/render/words.js'
import { sessionNamed, sessionsAt } from '../../../desk/desk.js'
import type { Asked, OperatorPages, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import type { Ranking } from '../../../site/feature.js'
import { lapsOf } from '../../../timing/analysis/laps.js'
import { classesOf } from '../../../timing/analysis/result.js'
import type { Session } from '../../../timing/model/snapshot.js'
import { sportOf } from '../../../timing/sports/sports.js'
import { areRivals, type GridRules, gridOf, isSameRace } from '../grid.js'
import { issueLine, papersOnNode } from '../pages/list.js'
import { GRID_ORDERS, GRID_PENALTIES, gridPenaltyLines, gridSlots } from '../pages/wording.js'
import type { PublishedGrid } from '../papers.js'
import { type Listed, sourceOf } from '../papers.js'
import { gridRulesIn, MOST_PENALTIES } from './grid-form.js'
import type { Issuer } from './issuer.js'
import { issuingFacts, languageIn } from './sheets.js'

const english = wordsIn('en')

function suitsGrid({ info, rows }: Session): boolean {
  return sportOf(info).hasLaps && rows.length > 0
}

function previewOf(session: Session, rules: GridRules): object {
  const grid = gridOf(session, rules)
  // A second-best lap is found among the laps, so it is in doubt where the feed left some without a time.
  const inDoubt = grid.starters.filter(
    ({ car }) => rules.by === 'second-best-lap' && lapsOf(session, car).some(({ lap, ms }) => lap > 1 && ms === null),
  )
  return {
    starters: grid.starters,
    slots: gridSlots(grid),
    penalties: gridPenaltyLines(grid, english),
    unranked: grid.starters.flatMap(({ car, number }) => (rules.standings?.cars.includes(car) === false ? number : [])),
    untimed: inDoubt.map(({ number }) => number),
  }
}

export function addGridPages(pages: OperatorPages, issuer: Issuer, rankings: () => readonly Ranking[]): void {
  const gridsOf = (session: Session): Listed[] =>
    issuer.papers.of(sourceOf(session)).filter(({ issue, validity }) => issue.grid && validity !== 'replaced')
  const gridNamed = (session: Session, paper: string): Listed => {
    const found = gridsOf(session).find(({ issue }) => issue.paper === paper)
    if (!found) throw new HttpError(404, 'This session has no such grid.')
    return found
  }
  /** A grid for the race and class of an earlier one is that one's next issue. */
  const paperFor = (session: Session, rules: GridRules): string => {
    const grids = gridsOf(session)
    const same = grids.find(
      ({ issue }) => issue.grid?.rules.class === rules.class && isSameRace(issue.grid.rules.name, rules.name),
    )
    return same?.issue.paper ?? `grid${grids.length + 1}`
  }

  /** The meeting's other grids that this one takes the place of. */
  const rivalsOf = ({ desk, session, named }: Submitted, rules: GridRules): PublishedGrid[] => {
    const { id, meeting } = session.info
    const [own, grid] = [named || paperFor(session, rules), gridOf(session, rules)]
    return issuer.papers
      .gridsOf(sessionsAt(desk).filter(info => info.meeting === meeting))
      .filter(other => !(other.session === id && other.paper === own) && areRivals(other.grid, grid))
  }

  const gridPage = (asked: Asked, typed?: { rules: GridRules; language: string }): DeskPage => {
    const { session, desk, named } = asked
    const { info } = session
    const rules = typed?.rules ?? (named ? gridNamed(session, named).issue.grid?.rules : undefined)
    const links = papersOnNode(desk.base, info.id)
    const facts = {
      ...issuingFacts(asked, issuer),
      ...typed,
      suits: suitsGrid(session),
      editing: named,
      rules: rules ?? { by: info.kind === 'race' || session.made ? 'finishing-order' : 'best-lap', penalties: [] },
      preview: rules && previewOf(session, rules),
      grids: gridsOf(session).map(each => ({
        ...issueLine(each, info, english, links),
        paper: each.issue.paper,
        withdrawn: each.validity === 'withdrawn',
      })),
      choices: {
        orders: Object.entries(GRID_ORDERS).filter(([by]) => by !== 'standings' || rankings().length > 0),
        standings: rankings().map(({ id, name }) => [id, name]),
        classes: [['', 'All'], ...classesOf(session).map(name => [name, name])],
        cars: [['', 'Choose…'], ...session.rows.map(row => [row.key, `${row.number} ${row.name ?? ''}`])],
        penalties: [['places', 'Drops places'], ...Object.entries(GRID_PENALTIES)],
        mostPenalties: MOST_PENALTIES,
      },
    }
    return { template: 'papers/desk/grid', title: 'Grids', path: named ? `/grids/${named}` : '/grids', facts }
  }

  pages.link('Results', '/grids', 'Grids')
  for (const path of ['/grids', '/grids/:named']) {
    pages.page(path, asked => gridPage(asked))
    pages.form(path, {
      from: asked => gridPage(asked),
      question(submitted) {
        if (!submitted.form.yes('publish') || !suitsGrid(submitted.session)) return undefined
        const rivals = rivalsOf(submitted, gridRulesIn(submitted.form, submitted.session, rankings()))
        const from = rivals.map(({ session }) => sessionNamed(pages.desk, session).info.name ?? session)
        return rivals.length > 0
          ? `These cars have a grid for that race already, from ${from.join(' and ')}. It is to be withdrawn.`
          : undefined
      },
      async save(submitted) {
        const { form, session, named, visitor } = submitted
        if (!suitsGrid(session)) throw new HttpError(409, 'A grid comes from a session of laps, with cars in it.')
        const edited = named && gridNamed(session, named).issue.paper
        const [rules, language] = [gridRulesIn(form, session, rankings()), languageIn(submitted, issuer)]
        const publishes = form.yes('publish')
        form.refuseStrays()
        if (!publishes) return { page: gridPage(submitted, { rules, language }) }
        const paperOf = (): string => edited || paperFor(session, rules)
        const rivals = rivalsOf(submitted, rules)
        await issuer.issue(session, () => ({ paper: paperOf(), subject: rules, language }), visitor.name)
        for (const rival of rivals) await issuer.papers.withdraw(rival, Date.now())
        await pages.desk.channel.refile()
        return { next: `/grids/${paperOf()}`, facts: gridPage({ ...submitted, named: paperOf() }).facts }
      },
    })
  }
  pages.form('/grids/:named/withdraw', {
    from: asked => gridPage({ ...asked, named: '' }),
    question: ({ session, named }) =>
      `The grid for ${gridNamed(session, named).issue.grid?.rules.name} is to be stamped as withdrawn.`,
    async save({ session, named }) {
      await issuer.papers.withdraw(gridNamed(session, named).issue, Date.now())
      await pages.desk.channel.refile()
    },
  })
}
