// What the card and the preview are both made of.

#import "base.typ": *

// An ivory face on a jade back, like a tile.
#let slab(x, y, width, height, radius, depth, face: white, back: jade) = {
  at(x, y + depth, rect(width: width, height: height - depth, radius: radius, fill: back))
  at(x, y, rect(width: width, height: height - depth, radius: radius, fill: face))
}

#let tile(glyph, fill, size, angle) = rotate(angle, block(width: size, height: 1.4 * size, {
  slab(0pt, 0pt, size, 1.4 * size, 0.14 * size, 0.11 * size)
  place(center + horizon, dy: -0.07 * size, text(size: 0.7 * size, fill: fill, glyph))
}))

#let dragons(size) = {
  at(0pt, 0.16 * size, tile("中", loss, size, -11deg))
  at(1.14 * size, 0pt, tile("發", gain, size, 8deg))
}

// What stands in for the chart until a round has been played.
#let winds(width, height) = for (index, wind) in "東南西北".clusters().enumerate() {
  let size = calc.min(130pt, width / 5.8)
  let angle = (-5deg, 3deg, -2deg, 6deg).at(index)
  at(width / 2 + (1.2 * index - 2.3) * size, height / 2 - 0.7 * size, tile(wind, felt, size, angle))
}

#let panel(x, y, width, height, fill: white) = {
  at(x, y, rect(width: width, height: height, radius: 26pt, fill: fill))
}

#let colour-of(badge) = rgb(card.colours.at(badge.colour))

// A player's disc, centred on a point.
#let disc(x, y, badge, radius) = if badge != none {
  at(x - radius, y - radius, circle(radius: radius, fill: colour-of(badge)))
  let wide = 1.5 * radius
  write(x - wide / 2, y - radius, badge.initials, wide, 2 * radius, radius, white, side: center, least: 1pt)
}

// A band of baize with the group's name, and the session's facts under it.
#let banner(margin, width, height, facts) = {
  at(0pt, 0pt, rect(width: width, height: height, radius: (bottom: 48pt), fill: felt))
  let room = width - 2 * margin - 190pt
  write(margin, 34pt, card.title, room, 64pt, 52pt, ivory)
  write(margin, 98pt, facts.filter(fact => fact != "").join("  ·  ", default: ""), room, 40pt, 27pt, mist)
  at(width - margin - 156pt, 36pt, dragons(68pt))
}

// Whoever is ahead, on gold. With nobody ahead it says so, on white.
#let winner(x, y, width, height) = if card.leaders == () {
  panel(x, y, width, height)
  write(x + 36pt, y, card.headline, width - 72pt, height, 72pt, ink)
} else {
  slab(x, y, width, height, 30pt, 8pt, face: gold, back: gold.darken(25%))
  let (face, first) = (height - 8pt, card.leaders.first())
  let discs = card.leaders.slice(0, calc.min(3, card.leaders.len()))
  for (index, leader) in discs.enumerate() {
    disc(x + 82pt + 74pt * index, y + face / 2, leader.badge, 48pt)
  }
  let figure = calc.min(width-of(first.figure, 68pt), 0.4 * width)
  let (start, end) = (x + 82pt + 74pt * discs.len(), x + width - 36pt)
  let room = end - figure - 30pt - start
  let names = card.leaders.map(leader => leader.name).join(" & ")
  write(start, y + 0.12 * face, card.caption, room, 0.24 * face, 28pt, ink)
  write(start, y + 0.35 * face, names, room, 0.55 * face, 66pt, ink)
  let lift = if first.detail == "" { 0pt } else { 0.2 * face }
  write(end - figure, y, first.figure, figure, face - lift, 68pt, ink, side: right, least: 1pt)
  write(end - figure, y + 0.64 * face, first.detail, figure, 0.24 * face, 26pt, ink, side: right, least: 1pt)
}

// A white list, down one column and then the next. `draw` fills a row's box.
#let listing(x, y, width, height, columns, items, draw) = if items != () {
  let rows = calc.ceil(items.len() / columns)
  let (pitch, wide) = (height / rows, (width - 16pt * (columns - 1)) / columns)
  for (column, chunk) in items.chunks(rows).enumerate() {
    let left = x + column * (wide + 16pt)
    panel(left, y, wide, pitch * chunk.len())
    for (row, item) in chunk.enumerate() {
      if row > 0 { at(left + 22pt, y + row * pitch, line(length: wide - 44pt, stroke: 2pt + rule)) }
      draw(left + 22pt, y + row * pitch, wide - 44pt, pitch, item)
    }
  }
}

// A disc and words, with a figure at the far end.
#let entry(x, y, width, height, badge, words, figure, fill) = {
  let size = calc.min(0.54 * height, width / 15)
  let (radius, room) = (0.68 * size, calc.min(width-of(figure, size), 0.42 * width))
  let start = 2 * radius + 0.45 * size
  disc(x + radius, y + height / 2, badge, radius)
  write(x + start, y, words, width - start - room - 14pt, height, size, ink, least: 17pt)
  write(x + width - room, y, figure, room, height, size, fill, side: right, least: 1pt)
}

#let standing(x, y, width, height, place) = {
  let tone = if place.score > 0 { gain } else if place.score < 0 { loss } else { muted }
  write(x, y, str(place.rank), 30pt, height, 0.42 * height, muted, side: center, least: 1pt)
  entry(x + 42pt, y, width - 42pt, height, place.badge, place.name, place.figure, tone)
}

#let payment(x, y, width, height, owing) = {
  entry(x, y, width, height, owing.badge, owing.words, owing.amount, ink)
}

// The lines, with the axis's figures to their left and the players' discs to their right.
#let traces(margin) = {
  let plot = card.plot
  let width = plot.width * 1pt
  let thickness = if card.lines.len() > 6 { 3pt } else { 5pt }
  for level in plot.levels {
    let stroke = if level.at == plot.zero { 2pt + muted } else { 2pt + rule }
    at(0pt, level.at * 1pt, line(length: width, stroke: stroke))
    let y = level.at * 1pt - 10pt
    write(-margin - 12pt, y, level.text, margin, 20pt, 20pt, muted, side: right, least: 1pt)
  }
  for (player, trace) in card.lines.zip(plot.traces) {
    let points = trace.points.map(((x, y)) => (x * 1pt, y * 1pt))
    let colour = colour-of(player.badge)
    let dash = if player.dash == () { none } else { player.dash.map(length => length * 1pt) }
    let label = (width + 36pt, trace.label_y * 1pt)
    at(0pt, 0pt, curve(
      stroke: (paint: colour, thickness: thickness, cap: "round", join: "round", dash: dash),
      curve.move(points.first()),
      ..points.slice(1).map(curve.line),
    ))
    at(0pt, 0pt, line(start: points.last(), end: label, stroke: 1.5pt + colour))
    disc(..label, player.badge, 0.48pt * card.label-height)
  }
}

// The chart on its panel, or the four winds until a round has been played.
#let chart(x, y, width, height) = if card.plot.steps == () {
  at(x, y, winds(width, height))
} else {
  panel(x, y, width, height)
  let left = width - card.plot.width * 1pt - 78pt
  at(x + left, y + 30pt, {
    traces(left - 26pt)
    for step in card.plot.steps {
      let y = card.plot.height * 1pt + 14pt
      write(step.at * 1pt - 40pt, y, step.text, 80pt, 20pt, 20pt, muted, side: center)
    }
  })
}
