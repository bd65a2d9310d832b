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
</context>
</TS>
