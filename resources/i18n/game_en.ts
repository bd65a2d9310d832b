<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>game</name>
    <message numerus="yes">
        <source>%n correction(s)</source>
        <translation>
            <numerusform>%n correction</numerusform>
            <numerusform>%n corrections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in hand</source>
        <translation>
            <numerusform>%n card in hand</numerusform>
            <numerusform>%n cards in hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Victory point(s)</source>
        <translation>
            <numerusform>%n Victory point</numerusform>
            <numerusform>%n Victory points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Defeat(s)</source>
        <translation>
            <numerusform>%n Defeat</numerusform>
            <numerusform>%n Defeats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} keep(s) their coins.</source>
        <translation>
            <numerusform>{names} keeps their coins.</numerusform>
            <numerusform>{names} keep their coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
</TS>
