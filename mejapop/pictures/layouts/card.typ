// The image to share.

#import "parts.typ": *

#sheet(1080pt, 1350pt, context {
  let (margin, width) = (56pt, 968pt)

  write(margin, 46pt, card.title, 720pt, 50pt, 34pt, gold)
  write(margin, 94pt, card.headline, 720pt, 112pt, 80pt, ivory)
  write(margin, 202pt, card.details.join("  ·  ", default: ""), 740pt, 40pt, 27pt, mist)
  at(818pt, 66pt, dragons(94pt))

  let columns = if card.standings.len() > 6 { 2 } else { 1 }
  standings(margin, 272pt, card.standings, width, card.table * 1pt, columns)

  let chart-top = card.table * 1pt + 280pt
  let chart-height = card.plot.height * 1pt + 80pt
  at(margin, chart-top, rect(width: width, height: chart-height, radius: 24pt, fill: deep))
  if played {
    at(margin + 88pt, chart-top + 32pt, {
      chart(64pt, 126pt)
      for step in card.plot.steps {
        let y = card.plot.height * 1pt + 16pt
        write(step.at * 1pt - 40pt, y, step.text, 80pt, 20pt, 20pt, mist, side: center)
      }
    })
  } else {
    at(margin, chart-top, winds(width, chart-height))
  }

  for (index, highlight) in card.highlights.enumerate() {
    let pitch = (width + 14pt) / card.highlights.len()
    let inner = pitch - 54pt
    at(margin + index * pitch, 1102pt, {
      at(0pt, 0pt, rect(width: pitch - 14pt, height: 152pt, radius: 24pt, fill: weave))
      write(20pt, 12pt, highlight.label, inner, 36pt, 23pt, gold.lighten(25%), least: 16pt)
      write(20pt, 48pt, highlight.name, inner, 52pt, 36pt, ivory)
      write(20pt, 100pt, highlight.detail, inner, 42pt, 23pt, mist, least: 17pt)
    })
  }

  write(margin, 1280pt, card.date, 700pt, 40pt, 28pt, mist)
  write(margin, 1280pt, "MejaPop", width, 40pt, 32pt, gold, side: right)
})
