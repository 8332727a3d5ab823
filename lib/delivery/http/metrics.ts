/** `/metrics`. Figures are kept as plain numbers where they arise, and gathered only when Prometheus asks. */
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { FeedHealth } from '../../feeds/feed-watch.js'
import { LOG_FORMAT } from '../../store/log/log.js'
import type { ChannelSite } from './channel-site.js'
import type { FastLane } from './fast-lane.js'
import type { StreamLimit } from './stream-limit.js'
import type { Streams } from './streams.js'

export interface Measured extends ChannelSite {
  readonly name: string
  readonly streams: Streams
  feeds(): readonly FeedHealth[]
  damaged(): readonly string[]
}

type Sample = readonly [labels: Record<string, string | number>, value: number]

export class Metrics {
  readonly registry: Registry = new Registry()
  readonly #sites: Measured[] = []
  readonly #statuses: Map<number, number> = new Map()
  readonly #noticeDelay: Histogram<'channel'>

  constructor(lane: FastLane, streamLimit: StreamLimit) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 50 })
    this.#noticeDelay = new Histogram({
      name: 'livetiming_notice_delay_seconds',
      help: 'From when notices fall due to the last of them',
      labelNames: ['channel'],
      buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5],
      registers: [this.registry],
    })
    const total = (count: (channelSite: Measured) => number): number =>
      this.#sites.reduce((sum, channelSite) => sum + count(channelSite), 0)

    this.#add('requests_total', 'Requests answered', ['status'], () =>
      [...this.#statuses].map(([status, count]) => [{ status }, count]),
    )
    this.#addPlain(
      'cache_hits_total',
      'Answers that were rendered already',
      () => lane.hits + total(each => each.cache.counts.hits),
    )
    this.#addPlain('cache_misses_total', 'Answers that had to be rendered', () =>
      total(each => each.cache.counts.misses),
    )
    this.#addPlain('streams_turned_away_total', 'Viewers who were told to poll', () => streamLimit.turnedAway)
    this.#addByChannel('streams', 'Open streams', each => each.streams.pace.streams)
    this.#addByChannel('version', 'The newest version', each => each.channel.newest.version)
    this.#addByChannel(
      'notice_spacing_seconds',
      'The step of streams that ask for every change',
      each => (each.streams.pace.fullPace?.everyMs ?? 0) / 1000,
    )
    this.#addByChannel('feed_silent', '1 while a running session goes unheard', each =>
      Number(each.channel.newest.silentSince !== null),
    )
    this.#addByChannel('log_trouble', '1 while the log or the archive cannot be written', each =>
      Number(each.channel.trouble !== null),
    )
    this.#addByChannel(
      'entries_skipped_total',
      'Entries that the fold could not take',
      each => each.channel.skipped.count,
    )
    this.#addByChannel('damaged_files', 'Stored files that are damaged', each => each.damaged().length ?? 0)
    this.#addByChannel('log_format', 'The format in which the log is written', () => LOG_FORMAT)
    this.#addByFeed('feed_age_seconds', 'Since this node last heard the feed', ({ lastHeardAt }) =>
      lastHeardAt === null ? undefined : (Date.now() - lastHeardAt) / 1000,
    )
    this.#addByFeed('feed_bytes_total', 'Bytes received', feed => feed.bytes)
    this.#addByFeed('feed_rejected_total', 'Documents and records that were skipped', feed => feed.rejected)
  }

  watch(channelSite: Measured): void {
    this.#sites.push(channelSite)
    this.#noticeDelay.zero({ channel: channelSite.name })
  }

  forget(channelSite: Measured): void {
    this.#sites.splice(this.#sites.indexOf(channelSite), 1)
    this.#noticeDelay.remove({ channel: channelSite.name })
  }

  answered(status: number): void {
    this.#statuses.set(status, (this.#statuses.get(status) ?? 0) + 1)
  }

  noticed(channel: string, waitedMs: number): void {
    this.#noticeDelay.observe({ channel }, waitedMs / 1000)
  }

  #addPlain(name: string, help: string, value: () => number): void {
    this.#add(name, help, [], () => [[{}, value()]])
  }

  #addByChannel(name: string, help: string, value: (channelSite: Measured) => number): void {
    this.#add(name, help, ['channel'], () => this.#sites.map(each => [{ channel: each.name }, value(each)]))
  }

  #addByFeed(name: string, help: string, value: (feed: FeedHealth) => number | undefined): void {
    this.#add(name, help, ['channel', 'feed'], () =>
      this.#sites.flatMap(channelSite =>
        channelSite.feeds().flatMap((feed): Sample[] => {
          const figure = value(feed)
          return figure === undefined ? [] : [[{ channel: channelSite.name, feed: feed.name }, figure]]
        }),
      ),
    )
  }

  #add(name: string, help: string, labelNames: readonly string[], samples: () => readonly Sample[]): void {
    const metric: Counter | Gauge = new (name.endsWith('_total') ? Counter : Gauge)({
      name: `livetiming_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      collect: (): void => {
        metric.reset()
        for (const [labels, value] of samples()) metric.inc(labels, value)
      },
    })
  }
}
