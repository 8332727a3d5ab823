/** What entry lists call their columns, in each of the product's languages. */
import type { Headings } from '../headed-sheet.js'

/** What the operator can say that a column holds. */
export const ENTRY_COLUMNS = [
  'number',
  'driver',
  'first',
  'last',
  'codriver',
  'team',
  'make',
  'class',
  'group',
  'licence',
] as const
export type EntryColumn = (typeof ENTRY_COLUMNS)[number]

/** `name` is a whole name by itself, and the other half beside a column of first or last names. */
export type Column = EntryColumn | 'name'

function anyOf(...spellings: string[]): RegExp {
  return new RegExp(`^(${spellings.join(' ').replaceAll(' ', '|')})\\d?$`)
}

export const HEADINGS: Headings<Column> = {
  number: anyOf(
    '(car|race|start|comp(etition)?|kart|bike|st)?(no|nos|nr|num|number|nummer) n bib',
    'numero (n|no|numero)(de)?(course|gara|carrera|corrida) dorsal dossard nro (kilpailu|lahto)numero',
    '(nr|numer)startowy numer (startovni|st)?cislo stc ゼッケン(番号)? 車番 カーナンバー 车号 号码',
  ),
  group: anyOf(
    '(race|run)?group race grid series championship gruppe serie rennen',
    'groupe plateau grupo gruppo groep grupp grupa skupina ryhma グループ 分组',
  ),
  licence: anyOf(
    '((co)?driver\\d?s?|comp(etition)?|race)?(licen[cs]e|lic|member(ship)?)(no|nr|num|number|id)',
    '((co)?driver\\d?s?)?licen[cs]es? (lizenz|mitglieds)(nr|nummer)? (n|no|numero)(de)?licen(ce|cia|za) licen(cia|za|tie|cja|s)',
  ),
  first: anyOf(
    '((co)?driver\\d?)?(firstname|forename|givenname|first|vorname)',
    'prenom voornaam fornamn etunimi imie krestnijmeno primeironome 名',
  ),
  last: anyOf(
    '((co)?driver\\d?)?(lastname|surname|secondname|familyname|last|nachname)',
    'nomdefamille apellidos?(?!2) primerapellido cognome apelido sobrenome achternaam efternamn sukunimi nazwisko prijmeni 姓',
  ),
  name: anyOf('names? nom nombre nome naam namn nimi jmeno'),
  driver: anyOf(
    '(first|second|third|[1-4](st|nd|rd|th)?)?(drivers?|riders?|pilot[aeio]?s?|fahrer(in)?)[\\da-d]?(names?)?',
    'fullnames? crew competitor equipage nom(et)?prenom prenom(et)?nom nomdupilote conducteur conductor conduttore',
    'nombreyapellidos? nombrecompleto nomee?cognome cognomee?nome nomecompleto (be)?rijders? coureurs? forare kuljettaja',
    'kierowca zawodnik imieinazwisko nazwiskoiimie jezdec jmenoaprijmeni ドライバー名? 氏名 名前 选手 车手 姓名',
  ),
  codriver: anyOf(
    'co(drivers?|riders?|pilot[aeio]?s?)[\\da-d]?(names?)? beifahrer(in)? navigator',
    'navigatore navegador bijrijder kartlasare kartanlukija spolujezdec コドライバー 领航员',
  ),
  team: anyOf(
    '(team|entrant)+(name|sponsor)? club bewerber',
    'equip[aeo] ecurie concurrent escuderia concursante scuderia squadra concorrente clube inschrijver klubb? anmalare',
    'tiimi talli seura zespol tym soutezici チーム名? エントラント 车队',
  ),
  make: anyOf(
    '(car|vehicle)?(year)?(make|model|type|makemodel|makeandmodel)(colou?r)? car vehicle machine manufacturer chassis',
    'fahrzeug marke modell typ voiture vehicule marque modele coche vehiculo marca modell?o vettura veicolo auto carro',
    'viatura veiculo wagen merk bil fordon merkki malli samochod marka vuz vozidlo znacka 車名 車両 車種 マシン 车型 赛车',
  ),
  class: anyOf(
    'class(modifier)?(pax)? cl cls category cat division klasse',
    'classe clase categori[ae] kategori[ae]? klass klasa luokka trida クラス 组别',
  ),
}
