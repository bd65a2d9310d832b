<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>display</name>
    <message numerus="yes">
        <source>%n bid(s) still to seal</source>
        <translation>
            <numerusform>%n bid still to seal</numerusform>
            <numerusform>%n bids still to seal</numerusform>
        </translation>
    </message>
</context>
</TS>
