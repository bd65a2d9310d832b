// A centred line, which shrinks to its width.

Title {
    size: Theme.heading
    fit: true
    horizontalAlignment: Label.AlignHCenter
}
