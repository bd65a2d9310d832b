<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>library</name>
    <message numerus="yes">
        <source>The table skips %n turn(s).</source>
        <translation>
            <numerusform>The table skips %n turn.</numerusform>
            <numerusform>The table skips %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) with {points}</source>
        <translation>
            <numerusform>{names} wins with {points}</numerusform>
            <numerusform>{names} win with {points}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shield(s)</source>
        <translation>
            <numerusform>%n shield</numerusform>
            <numerusform>%n shields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wonder stage(s)</source>
        <translation>
            <numerusform>%n wonder stage</numerusform>
            <numerusform>%n wonder stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Defeat token(s)</source>
        <translation>
            <numerusform>%n Defeat token</numerusform>
            <numerusform>%n Defeat tokens</numerusform>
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
        <source>%n tribute point(s)</source>
        <translation>
            <numerusform>%n tribute point</numerusform>
            <numerusform>%n tribute points</numerusform>
        </translation>
    </message>
</context>
</TS>
