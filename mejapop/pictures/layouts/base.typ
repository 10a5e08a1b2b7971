// The data, the palette and text that fits its place. One point is one pixel.

#let card = json(bytes(sys.inputs.card))

#let felt = rgb("#0f4535")
#let jade = rgb("#2f9e72")
#let mist = rgb("#c8dad1")
#let ivory = rgb("#f8f3e7")
#let rule = rgb("#ded8c8")
#let gold = rgb("#e3a92b")
#let ink = rgb("#1b2420")
#let muted = rgb("#56605a")
#let gain = rgb("#0f6e42")
#let loss = rgb("#b3261e")

#let sheet(width, height, body) = {
  set page(width: width, height: height, margin: 0pt, fill: ivory)
  // Every script gets the same line box, so that all share a baseline.
  set text(font: card.families, fallback: false, weight: "bold", fill: ink)
  set text(top-edge: 0.74em, bottom-edge: "baseline", overhang: false)
  // The region picks simplified or traditional forms of Han characters.
  set text(lang: "zh", region: card.region, cjk-latin-spacing: none)
  body
}

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let width-of(words, size) = measure(text(size: size, words)).width

#let shorten(words, width, size) = {
  let parts = words.clusters()
  let wide = width-of(words, size)
  while wide > width and parts.len() > 1 {
    parts = parts.slice(0, calc.max(1, calc.floor((parts.len() - 1) * (width / wide))))
    words = parts.join().trim() + "…"
    wide = width-of(words, size)
  }
  words
}

// Break at the space nearest the middle or, with none near, at the middle.
#let halve(words) = {
  let parts = words.clusters()
  let middle = calc.quo(parts.len(), 2)
  let near = range(calc.quo(middle, 2), middle + calc.quo(middle, 2))
  let spaces = near.filter(i => parts.at(i) == " ").sorted(key: i => calc.abs(i - middle))
  let cut = spaces.at(0, default: middle)
  (parts.slice(0, cut), parts.slice(cut)).map(half => half.join(default: "").trim())
}

// Names give way to their short labels, which stay different when they are cut. The longest goes
// first, as it may hold another.
#let with-labels(words, names: card.labels.keys().sorted(key: str.len)) = {
  if names == () { return words }
  let name = names.pop()
  words.split(name).map(with-labels.with(names: names)).join(card.labels.at(name))
}

// The lines that words take in a box, and their size: smaller if need be, then on two lines.
#let fit(words, width, height, size, least) = {
  let room(line) = width / calc.max(1pt, width-of(line, size)) * size
  let fitted = calc.min(size, room(words))
  if fitted < calc.max(least, 0.66 * calc.min(size, height / 1.6)) and height >= 2.2 * least {
    let lines = halve(words)
    return (lines, calc.min(size, height / 2.2, ..lines.map(room)))
  }
  ((words,), fitted)
}

// Words in a box. They are cut short only if they do not fit even with labels for the names.
#let write(x, y, words, width, height, size, fill, side: left, least: 19pt) = {
  let (lines, fitted) = fit(words, width, height, size, least)
  if fitted < least { (lines, fitted) = fit(with-labels(words), width, height, size, least) }
  if fitted < least {
    fitted = least
    lines = lines.map(line => shorten(line, width, least))
  }
  for (row, line) in lines.enumerate() {
    let spare = width - width-of(line, size) * (fitted / size)
    let across = if side == left { 0pt } else if side == center { spare / 2 } else { spare }
    let down = height / 2 + (1.2 * (row - lines.len() / 2) + 0.23) * fitted
    at(x + across, y + down, text(size: fitted, fill: fill, line))
  }
}
