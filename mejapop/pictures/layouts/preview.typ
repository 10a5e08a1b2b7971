// The picture that chat apps show beside a link. It is seen small, so it lists the first five.

#import "parts.typ": *

#sheet(1200pt, 630pt, context {
  let margin = 52pt
  let shown = card.standings.slice(0, calc.min(5, card.standings.len()))
  let others = card.standings.len() - shown.len()

  write(margin, 40pt, card.title, 880pt, 46pt, 32pt, gold)
  write(margin, 84pt, card.headline, 880pt, 100pt, 72pt, ivory)
  at(972pt, 46pt, dragons(80pt))

  standings(margin, 208pt, shown, 540pt, if others > 0 { 308pt } else { 342pt }, 1)
  if others > 0 { write(margin, 508pt, "⋯", 540pt, 30pt, 40pt, mist, side: center) }

  at(614pt, 208pt, rect(width: 534pt, height: 332pt, radius: 20pt, fill: deep))
  if played { at(692pt, 238pt, chart(54pt, 0pt)) } else { at(614pt, 208pt, winds(534pt, 332pt)) }

  write(margin, 560pt, (card.date, ..card.details).join("  ·  "), 920pt, 40pt, 26pt, mist)
  write(margin, 560pt, "MejaPop", 1096pt, 40pt, 30pt, gold, side: right)
})
