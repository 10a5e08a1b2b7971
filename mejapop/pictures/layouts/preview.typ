// The picture that chat apps show beside a link. It is seen small, so its list is short.

#import "parts.typ": *

#sheet(1200pt, 630pt, context {
  let margin = 48pt
  let shown = card.others.slice(0, calc.min(4, card.others.len()))
  let is-cut = shown.len() < card.others.len()

  banner(margin, 1200pt, 250pt, (card.date, card.game, card.stake))
  winner(margin, 160pt, 1104pt, 164pt)
  let height = calc.min(87pt * shown.len(), if is-cut { 232pt } else { 262pt })
  listing(margin, 340pt, 534pt, height, 1, shown, standing)
  if is-cut { write(margin, 574pt, "⋯", 534pt, 30pt, 40pt, muted, side: center) }
  chart(598pt, 340pt, 554pt, 262pt)
})
