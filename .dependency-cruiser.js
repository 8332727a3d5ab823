// The rules for imports in lib/. docs/contributor/architecture.md gives their reasons.
const LAYERS = [
  'base',
  'timing',
  'track',
  'store',
  'feeds',
  'live',
  'delivery',
  'desk',
  'site',
  'features',
  'rehearsal',
  'cli',
  'library',
]

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-looks-only-down`,
        { path: `^lib/${layer}/` },
        { path: `^lib/(${LAYERS.slice(index + 1).join('|')})/` },
      ),
    ),
    forbid(
      'a-feature-only-by-its-index',
      { path: '^lib/features/([^/]+)/' },
      { path: '^lib/features/', pathNot: '^lib/features/($1/|[^/]+/index)' },
    ),
    forbid('no-circle', { path: '^lib/features/' }, { circular: true }),
    forbid('the-core-is-pure', { path: '^lib/(timing|track)/' }, { dependencyTypes: ['core'] }),
    forbid('a-stored-version-stands-alone', { path: '[/-]v\\d+\\.ts$' }, { path: '^lib/', pathNot: '[/-]v\\d+\\.ts$' }),
  ],
  options: { parser: 'swc', tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
}
