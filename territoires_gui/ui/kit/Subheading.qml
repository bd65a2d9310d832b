// Over a part of a Sheet.

Paragraph {
    size: Theme.large
    bold: true
}
