// What the card and the preview are both made of.

#import "base.typ": *

#let colours = (
  "#6fdca4", "#f2c14e", "#8ab8ff", "#ff8f80", "#c9a7ff", "#5fd9e6", "#ff9fd0", "#d9d2c0",
).map(rgb)

// An ivory face on a jade back, like a tile.
#let slab(x, y, width, height, radius, depth, face: ivory, back: jade) = {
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

// A player's mark, centred on a point.
#let mark(x, y, style, scale) = {
  let colour = colours.at(style.colour)
  at(x, y, polygon(
    fill: if style.hollow { deep } else { colour },
    stroke: (paint: colour, thickness: 2.2 * scale, join: "round"),
    ..style.shape.map(((x, y)) => (x * scale, y * scale)),
  ))
}

// Every row gives a figure the width of the widest, so that they line up.
#let widest(key, size) = calc.max(..card.standings.map(each => width-of(each.at(key), size)))

#let standing(x, y, player, width, height) = {
  let leads = player.rank == 1 and player.sign > 0
  let face = 0.925 * height
  let unit = calc.min(face, width / 8)
  let size = calc.min(0.54 * face, 0.58 * unit)
  let quiet = if leads { ink } else { muted }
  let tone = if leads { ink } else { (loss, muted, gain).at(player.sign + 1) }
  let colours = if leads { (face: gold, back: gold.darken(30%)) }
  slab(x, y, width, height, 0.22 * unit, height - face, ..colours)

  let figure = write.with(side: right, least: 1pt)
  figure(x + 0.1 * unit, y, str(player.rank), 0.6 * unit, face, 0.75 * size, quiet, side: center)
  at(x + 0.72 * unit, y + face / 2 - 0.3 * unit, circle(radius: 0.3 * unit, fill: deep))
  mark(x + 1.02 * unit, y + face / 2, player.style, 0.016 * unit)

  // Money goes beside the points in a long row, and under them in a short one.
  let small = 0.66 * size
  let points = calc.min(widest("points", size), 0.24 * width)
  let money = calc.min(widest("money", small), 0.26 * width)
  let end = x + width - 0.3 * unit
  if money > 0pt and width <= 8 * face {
    figure(end - points, y, player.points, points, 0.68 * face, size, tone)
    figure(end - money, y + 0.52 * face, player.money, money, 0.48 * face, small, quiet)
    end -= calc.max(points, money) + 0.3 * unit
  } else {
    figure(end - points, y, player.points, points, face, size, tone)
    end -= points + 0.3 * unit
    if money > 0pt {
      figure(end - money, y, player.money, money, face, small, quiet)
      end -= money + 0.3 * unit
    }
  }
  let start = x + 1.52 * unit
  write(start, y + 0.08 * face, player.name, end - start, 0.84 * face, size, ink, least: 16pt)
}

// Down the first column, then down the second.
#let standings(x, y, players, width, height, columns) = {
  let rows = calc.ceil(players.len() / columns)
  let pitch = height / rows
  let gap = calc.min(12pt, pitch / 9)
  let wide = (width - 14pt * (columns - 1)) / columns
  for (index, player) in players.enumerate() {
    let (column, row) = (calc.quo(index, rows), calc.rem(index, rows))
    standing(x + column * (wide + 14pt), y + row * pitch, player, wide, pitch - gap)
  }
}

// The lines, with axis values to their left and marks and names to their right.
#let chart(margin, names) = {
  let plot = card.plot
  let width = plot.width * 1pt
  let row = card.label-height * 1pt
  let thickness = if card.standings.len() > 8 { 3pt } else { 5pt }
  for level in plot.levels {
    let stroke = if level.text == "0" { 2pt + mist } else { 2pt + weave }
    at(0pt, level.at * 1pt, line(length: width, stroke: stroke))
    let y = level.at * 1pt - 10pt
    write(-margin - 12pt, y, level.text, margin, 20pt, 21pt, mist, side: right, least: 1pt)
  }
  let leader = card.standings.first()
  if leader.sign > 0 {
    let zero = plot.levels.find(level => level.text == "0").at
    let edge = plot.traces.at(leader.index).points + ((plot.width, zero),)
    let wash = colours.at(leader.style.colour).transparentize(88%)
    at(0pt, 0pt, polygon(fill: wash, ..edge.map(((x, y)) => (x * 1pt, y * 1pt))))
  }
  for player in card.standings.rev() {
    let trace = plot.traces.at(player.index)
    let points = trace.points.map(((x, y)) => (x * 1pt, y * 1pt))
    let colour = colours.at(player.style.colour)
    let label = (width + 30pt, trace.label_y * 1pt)
    at(0pt, 0pt, curve(
      stroke: (paint: colour, thickness: thickness, cap: "round", join: "round"),
      curve.move(points.first()),
      ..points.slice(1).map(curve.line),
    ))
    at(0pt, 0pt, line(start: points.last(), end: label, stroke: 1.5pt + colour))
    mark(..label, player.style, row / 34)
    if names > 0pt {
      let size = calc.min(24pt, 0.9 * row)
      let y = label.last() - row / 2
      write(width + 50pt, y, player.name, names, row, size, colour, least: 0.85 * size)
    }
  }
}

#let played = card.plot.steps.len() > 0
