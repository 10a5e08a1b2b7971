// The image to share, in the order of the summary's page. layout.py places its parts.

#import "parts.typ": *

#sheet(1080pt, 1350pt, context {
  let (margin, width) = (48pt, 984pt)
  let area(part) = (margin, part.top * 1pt, width, part.height * 1pt)
  let heading(part, words) = write(margin + 6pt, part.top * 1pt - 48pt, words, 900pt, 44pt, 28pt, muted)
  let (places, payments, highlights) = card.layout

  banner(margin, 1080pt, 262pt, (card.date, card.stake))
  winner(margin, 166pt, width, 170pt)
  listing(..area(places), places.columns, card.others, standing)

  if payments.height > 0 {
    heading(payments, card.headings.payments)
    listing(..area(payments), payments.columns, card.owing, payment)
    let below = (payments.top + payments.height + 6) * 1pt
    write(margin + 6pt, below, card.owing-note, width - 12pt, 36pt, 23pt, ink)
  }

  if card.layout.chart.height > 0 {
    if card.plot.steps != () { heading(card.layout.chart, card.headings.chart) }
    chart(..area(card.layout.chart))
  }

  if highlights.height > 0 {
    for (index, highlight) in card.highlights.enumerate() {
      let pitch = (width + 14pt) / card.highlights.len()
      let inner = pitch - 54pt
      at(margin + index * pitch, highlights.top * 1pt, {
        panel(0pt, 0pt, pitch - 14pt, highlights.height * 1pt)
        write(20pt, 10pt, highlight.label, inner, 32pt, 21pt, muted, least: 16pt)
        write(20pt, 40pt, highlight.name, inner, 44pt, 32pt, ink)
        write(20pt, 82pt, highlight.detail, inner, 36pt, 21pt, muted, least: 16pt)
      })
    }
  }

  write(margin + 6pt, 1282pt, card.game, 760pt, 40pt, 26pt, muted)
  write(margin, 1282pt, "MejaPop", width - 6pt, 40pt, 32pt, felt, side: right)
})
