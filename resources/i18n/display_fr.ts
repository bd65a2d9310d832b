<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>display</name>
    <message>
        <source>Keep the screen awake</source>
        <translation>Garder l’écran allumé</translation>
    </message>
    <message>
        <source>All bids are sealed.</source>
        <translation>Toutes les mises sont scellées.</translation>
    </message>
    <message numerus="yes">
        <source>%n bid(s) still to seal</source>
        <translation>
            <numerusform>Encore %n mise à sceller</numerusform>
            <numerusform>Encore %n mises à sceller</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>take the tokens shown below</source>
        <translation>prenez les jetons indiqués ci-dessous</translation>
    </message>
    <message>
        <source>Table display</source>
        <translation>Affichage de table</translation>
    </message>
    <message>
        <source>Choose the display’s screen</source>
        <translation>Choisir l’écran d’affichage</translation>
    </message>
    <message>
        <source>Screen {number}</source>
        <translation>Écran {number}</translation>
    </message>
    <message>
        <source>In a window, to cast or share</source>
        <translation>Dans une fenêtre, à diffuser ou à partager</translation>
    </message>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Scannez pour jouer sur votre téléphone</translation>
    </message>
    <message>
        <source>Extend the desktop, or share only the display: a mirror shows the bids.</source>
        <translation>Étendez le bureau, ou ne partagez que l’affichage&#xa0;: un écran dupliqué montre les mises.</translation>
    </message>
    <message>
        <source>Conflicts of {age}</source>
        <translation>Conflits de l’{age}</translation>
    </message>
    <message>
        <source>{name} announces {continent}</source>
        <translation>{name} annonce {continent}</translation>
    </message>
    <message>
        <source>In play from 5 players</source>
        <translation>En jeu dès 5 joueurs</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>The common board for the 7 Wonders fan expansion</source>
        <translation>Le plateau commun de l’extension de fans pour 7 Wonders</translation>
    </message>
</context>
</TS>
