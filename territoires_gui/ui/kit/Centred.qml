// Words in the middle of a column.

Paragraph {
    horizontalAlignment: Label.AlignHCenter
}
