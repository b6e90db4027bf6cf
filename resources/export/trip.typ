// Lays out the description that planner/export/describe.py makes.
#let data = json(bytes(sys.inputs.trip))
#let trip = data.document
#let (ink, muted, accent, rule, danger) = ("#1b2627", "#596565", "#0b6e65", "#d9d5ca", "#b3261e").map(rgb)
#let scripts = ("Noto Sans CJK JP", "Noto Sans Thai", "Noto Sans Arabic", "Noto Sans Devanagari")
#let display = ("Fraunces", "Inter") + scripts

#set document(title: trip.title)
#set text(font: ("Inter",) + scripts, size: 9pt, fill: ink, lang: "en", features: (calt: 0))
#set par(leading: 0.55em, spacing: 0.6em)
#set smartquote(enabled: false)
#show link: set text(fill: accent)
#show heading.where(level: 1): set text(font: display, size: 18pt, weight: 600)
#show heading.where(level: 1): set block(above: 22pt, below: 9pt)
#show heading.where(level: 2): set text(size: 10pt, weight: 600, fill: accent)
#show heading.where(level: 2): set block(above: 14pt, below: 7pt)

#let quiet(body) = text(size: 8pt, fill: muted, body)
#let joined(parts) = parts.filter(part => part not in ("", none)).join(text(fill: muted, " · "))
#let links(found) = found.map(each => link(each.url, each.title))

#let details(entry) = {
  par(joined((text(weight: 600, entry.title), if entry.subtitle != "" { text(fill: muted, entry.subtitle) })))
  for line in entry.lines { par(line) }
  for line in entry.at("conflicts", default: ()) { par(text(fill: danger, line)) }
  let facts = entry.facts.map(((label, value)) => label + ": " + value)
  let source = if entry.source != "" { "Source: " + entry.source }
  let footer = joined(facts + links(entry.links) + (source,))
  if footer != none { par(quiet(footer)) }
}

#let visit(entry, colour) = block(breakable: false, above: 8pt, below: 8pt, grid(
  columns: (58pt, 20pt, 1fr),
  row-gutter: 8pt,
  ..if entry.leg != "" {
    ([], [], quiet(joined(("↓ " + entry.leg, ..links((entry.directions,).filter(each => each != none))))))
  },
  text(number-width: "tabular", size: 8.5pt, entry.time),
  if entry.number != none {
    place(dy: -3pt, circle(radius: 6.5pt, inset: 0pt, fill: colour, align(center + horizon, text(
      size: 7.5pt, weight: 600, fill: white, str(entry.number),
    ))))
  },
  details(entry),
))

#let group(part) = {
  if part.heading != "" { heading(level: 2, bookmarked: false, outlined: false, part.heading) }
  list(spacing: 6pt, ..part.lines)
  if part.facts != () {
    grid(columns: 2, column-gutter: 14pt, row-gutter: 6pt, ..part.facts.map(((label, value)) => (
      text(fill: muted, label), value,
    )).flatten())
  }
  for (item, done) in part.checklist {
    let tick = square(size: 7pt, radius: 1.5pt, stroke: 0.6pt + muted, fill: if done { accent })
    block(above: 7pt, grid(columns: (14pt, 1fr), tick, item))
  }
  if part.table != () {
    let (header, ..rows) = part.table
    table(
      columns: (auto,) * (header.len() - 1) + (1fr,),
      stroke: (bottom: 0.5pt + rule, rest: none),
      inset: (left: 0pt, right: 14pt, y: 5pt),
      table.header(..header.map(cell => text(weight: 600, cell))),
      ..rows.flatten(),
    )
  }
  for entry in part.entries {
    let bar = if entry.chosen { 1.5pt + accent } else { 0.5pt + rule }
    block(breakable: false, above: 9pt, inset: (left: 8pt, y: 1pt), stroke: (left: bar), details(entry))
  }
}

// Smaller when that keeps the day on one page. Measuring is dear, and a day of few stops always fits.
#let day-map(map, top, visits, stops) = layout(size => {
  let picture = image.with(bytes(map), format: "svg")
  if stops < 9 { return picture(width: 100%) }
  let whole = measure(picture(width: size.width)).height
  let room = size.height - measure(top + visits, width: size.width).height - 18pt
  picture(height: if room < whole * 0.55 { whole } else { calc.min(whole, room) })
})

#set page(paper: sys.inputs.paper, margin: (x: 18mm, top: 16mm, bottom: 18mm))
#page(margin: 24mm, {
  v(1fr)
  text(size: 10pt, weight: 600, fill: accent, tracking: 2pt, "WAYBOOK")
  block(above: 16pt, text(font: display, size: 36pt, weight: 600, trip.title))
  block(above: 18pt, text(size: 12pt, fill: muted, trip.subtitle))
  block(above: 20pt, below: 20pt, line(length: 60pt, stroke: 3pt + accent))
  set outline.entry(fill: none)
  show outline.entry: set block(above: 7pt)
  outline(title: none, depth: 1)
  v(2fr)
})

#set page(footer: context quiet([#trip.title #h(1fr) #counter(page).display("1 / 1", both: true)]))
#for (chapter, map) in trip.chapters.zip(data.maps) {
  let colour = if chapter.colour == "" { ink } else { rgb(chapter.colour) }
  if map != "" { pagebreak(weak: true) }
  let top = {
    show heading: set text(fill: colour)
    heading(chapter.title)
    if chapter.subtitle != "" { block(sticky: true, text(fill: muted, chapter.subtitle)) }
    if chapter.note != "" { block(above: 9pt, below: 9pt, sticky: chapter.groups != (), chapter.note) }
  }
  top
  let visits = for entry in chapter.visits { visit(entry, colour) }
  if map != "" { block(above: 9pt, below: 12pt, day-map(map, top, visits, chapter.visits.len())) }
  visits
  for part in chapter.groups { group(part) }
  if map != "" { pagebreak(weak: true) }
}

= Credits
#for credit in trip.credits { par(quiet(credit)) }
