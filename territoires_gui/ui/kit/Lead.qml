// The sentence that opens a page, or that stands in for an empty one.

Paragraph {
    size: Theme.large
    serif: true
    horizontalAlignment: Label.AlignHCenter
}
