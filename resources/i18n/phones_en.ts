<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>phones</name>
    <message numerus="yes">
        <source>%n screen(s) watching.</source>
        <translation>
            <numerusform>%n screen is watching.</numerusform>
            <numerusform>%n screens are watching.</numerusform>
        </translation>
    </message>
</context>
</TS>
