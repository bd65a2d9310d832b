// A name or a figure that stands out.

Label {
    serif: true
    bold: true
}
