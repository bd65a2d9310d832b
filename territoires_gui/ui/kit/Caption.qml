// Small, quiet words.

Paragraph {
    size: Theme.small
    color: Theme.mist
}
