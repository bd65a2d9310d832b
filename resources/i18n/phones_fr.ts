<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>phones</name>
    <message>
        <source>How many coins do you have?</source>
        <translation>Combien de pièces as-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Announcing takes 2 coins. Those from this turn’s trades do not count.</source>
        <translation>Il faut 2 pièces pour annoncer. Celles du commerce de ce tour ne comptent pas.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Only if you have counted your science yourself.</source>
        <translation>Seulement si tu as compté ta science toi-même.</translation>
    </message>
    <message>
        <source>No game is open at the table.</source>
        <translation>Aucune partie n’est ouverte à la table.</translation>
    </message>
    <message>
        <source>This seat is not free.</source>
        <translation>Cette place n’est pas libre.</translation>
    </message>
    <message>
        <source>Tap your name first.</source>
        <translation>Touche d’abord ton nom.</translation>
    </message>
    <message>
        <source>{name} already has Aristotle. Correct it on the shared screen.</source>
        <translation>{name} a déjà Aristote. Corrige-le sur l’écran commun.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Your figures are locked. Correct them on the shared screen.</source>
        <translation>Tes chiffres sont verrouillés. Corrige-les sur l’écran commun.</translation>
    </message>
    <message>
        <source>Enter a number, or a sum such as 3+4.</source>
        <translation>Entre un nombre, ou une somme comme 3+4.</translation>
    </message>
    <message>
        <source>Your tribute: {gain}</source>
        <translation>Ton tribut&#xa0;: {gain}</translation>
    </message>
    <message>
        <source>Play a leader card. No tribute for now.</source>
        <translation>Joue une carte Leader. Pas de tribut pour l’instant.</translation>
    </message>
    <message>
        <source>Count your shields, and enter them below.</source>
        <translation>Compte tes boucliers et entre-les ci-dessous.</translation>
    </message>
    <message>
        <source>You announced {continent}. Discard your card, and check your figures.</source>
        <translation>Tu as annoncé {continent}. Défausse ta carte et vérifie tes chiffres.</translation>
    </message>
    <message>
        <source>Play your card, or discard it and tap a continent.</source>
        <translation>Joue ta carte, ou défausse-la et touche un continent.</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Announcements</source>
        <translation>Annonces</translation>
    </message>
    <message>
        <source>Announce {continent}</source>
        <translation>Annoncer {continent}</translation>
    </message>
    <message>
        <source>Hide 2 coins or more in your fist. Everyone opens together.</source>
        <translation>Cache au moins 2 pièces dans ton poing. Tout le monde ouvre en même temps.</translation>
    </message>
    <message>
        <source>Check your figures below, before the table opens the bids.</source>
        <translation>Vérifie tes chiffres ci-dessous, avant que la table ouvre les mises.</translation>
    </message>
    <message>
        <source>Only the winner pays. On a tie, nobody does.</source>
        <translation>Seul le vainqueur paie. À égalité, personne.</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>All bids are sealed. Look at the table.</source>
        <translation>Tout est scellé. Regarde la table.</translation>
    </message>
    <message>
        <source>Bids for {continent}</source>
        <translation>Mises pour {continent}</translation>
    </message>
    <message>
        <source>bid {number}</source>
        <translation>a misé {number}</translation>
    </message>
    <message>
        <source>defends with no bid</source>
        <translation>défend sans miser</translation>
    </message>
    <message>
        <source>holder</source>
        <translation>en place</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ton score</translation>
    </message>
    <message>
        <source>The standings are on the shared screen.</source>
        <translation>Le classement est sur l’écran commun.</translation>
    </message>
    <message>
        <source>Add them to your score.</source>
        <translation>Ajoute-les à ton score.</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Recherche de la table…</translation>
    </message>
    <message>
        <source>Looking for the table… You can play on the shared screen.</source>
        <translation>Recherche de la table… Tu peux jouer sur l’écran commun.</translation>
    </message>
    <message>
        <source>This address is not, or no longer, the table’s.</source>
        <translation>Cette adresse n’est pas, ou plus, celle de la table.</translation>
    </message>
    <message>
        <source>For a new code, open the shared screen’s menu.</source>
        <translation>Pour un nouveau code, ouvre le menu de l’écran commun.</translation>
    </message>
    <message>
        <source>The table has stopped using phones.</source>
        <translation>La table a arrêté les téléphones.</translation>
    </message>
    <message>
        <source>Too many wrong addresses. Wait a minute.</source>
        <translation>Trop d’adresses fausses. Attends une minute.</translation>
    </message>
    <message>
        <source>For a new code, open the shared screen’s menu.</source>
        <comment>table</comment>
        <translation>Pour un nouveau code, ouvrez le menu de l’écran commun.</translation>
    </message>
    <message>
        <source>Too many wrong addresses. Wait a minute.</source>
        <comment>table</comment>
        <translation>Trop d’adresses fausses. Attendez une minute.</translation>
    </message>
    <message>
        <source>Too many screens are watching already.</source>
        <translation>Trop d’écrans regardent déjà.</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>Ta place est ouverte dans un autre onglet.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Waiting for a game to start</source>
        <translation>En attente d’une partie</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui es-tu&#xa0;?</translation>
    </message>
    <message>
        <source>has a phone</source>
        <translation>place prise</translation>
    </message>
    <message>
        <source>Is your name taken? Free it on the shared screen.</source>
        <translation>Ta place est prise&#xa0;? Libère-la sur l’écran commun.</translation>
    </message>
    <message>
        <source>Leave this seat</source>
        <translation>Quitter la place</translation>
    </message>
    <message>
        <source>Keep my seat</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défendre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>What you typed was not saved.</source>
        <translation>Ta saisie n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>The table has moved on.</source>
        <translation>La table a avancé.</translation>
    </message>
    <message>
        <source>The table moved on before you announced.</source>
        <translation>La table a avancé avant ton annonce.</translation>
    </message>
    <message>
        <source>Strength before the bid</source>
        <translation>Force avant la mise</translation>
    </message>
    <message>
        <source>Tap your bid, out of sight.</source>
        <translation>Touche ta mise, à l’abri des regards.</translation>
    </message>
    <message>
        <source>Bid chosen. Hold here to see it.</source>
        <translation>Mise choisie. Maintiens ici pour la voir.</translation>
    </message>
    <message>
        <source>Seal my bid</source>
        <translation>Sceller ma mise</translation>
    </message>
    <message>
        <source>Bid sealed</source>
        <translation>Mise scellée</translation>
    </message>
    <message>
        <source>Count your points</source>
        <translation>Compte tes points</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Utiliser les téléphones</translation>
    </message>
    <message>
        <source>Every seat and both codes will be forgotten. To use phones or a television again, everyone will have to scan a new code.</source>
        <translation>Toutes les places et les deux codes seront oubliés. Pour retrouver les téléphones ou la télévision, vous devrez tous scanner un nouveau code.</translation>
    </message>
    <message>
        <source>Keep the phones</source>
        <translation>Les garder</translation>
    </message>
    <message>
        <source>Stop using phones?</source>
        <translation>Arrêter les téléphones&#xa0;?</translation>
    </message>
    <message>
        <source>This computer is on no network. Join a Wi-Fi network, or a phone’s hotspot, and try again. The internet is not needed.</source>
        <translation>Cet ordinateur n’est sur aucun réseau. Rejoignez un Wi-Fi, ou le partage de connexion d’un téléphone, puis réessayez. Internet n’est pas nécessaire.</translation>
    </message>
    <message>
        <source>The app cannot listen on {address}: {cause}</source>
        <translation>L’application ne peut pas écouter sur {address}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Les téléphones ne peuvent pas se connecter</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>TV or tablet</source>
        <translation>Télé ou tablette</translation>
    </message>
    <message>
        <source>No phone arrives?</source>
        <translation>Personne n’arrive&#xa0;?</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>Stop using phones</source>
        <translation>Arrêter les téléphones</translation>
    </message>
    <message>
        <source>{cause} After a restart, phones must scan again.</source>
        <translation>{cause} Après un redémarrage, il faudra scanner à nouveau.</translation>
    </message>
    <message>
        <source>The address has changed: everyone scans this new code.</source>
        <translation>L’adresse a changé&#xa0;: scannez tous ce nouveau code.</translation>
    </message>
    <message>
        <source>This address only shows the board.</source>
        <translation>Cette adresse ne fait que montrer le plateau.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi, scan, and tap your name.</source>
        <translation>Sur le même Wi-Fi, scannez, puis touchez votre nom.</translation>
    </message>
    <message>
        <source>Phones can scan now, and pick a name once a game starts.</source>
        <translation>Vous pouvez scanner dès maintenant, et choisir votre nom au début de la partie.</translation>
    </message>
    <message>
        <source>shared screen</source>
        <translation>écran commun</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>connecté</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>en veille</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Libérer la place</translation>
    </message>
    <message>
        <source>Open this address in the browser of a television or a tablet: it shows the board, live. No bid appears there before the reveal.</source>
        <translation>Ouvrez cette adresse dans le navigateur d’une télévision ou d’une tablette&#xa0;: le plateau s’y affiche en direct. Aucune mise n’y paraît avant la révélation.</translation>
    </message>
    <message>
        <source>No screen is watching yet.</source>
        <translation>Aucun écran ne regarde pour l’instant.</translation>
    </message>
    <message numerus="yes">
        <source>%n screen(s) watching.</source>
        <translation>
            <numerusform>%n écran regarde.</numerusform>
            <numerusform>%n écrans regardent.</numerusform>
        </translation>
    </message>
    <message>
        <source>The phone is on this computer’s Wi-Fi, with no VPN.</source>
        <translation>Le téléphone est sur le Wi-Fi de cet ordinateur, sans VPN.</translation>
    </message>
    <message>
        <source>This computer’s firewall lets Territoires in, on port {port}.</source>
        <translation>Le pare-feu de cet ordinateur laisse passer Territoires, sur le port {port}.</translation>
    </message>
    <message>
        <source>It is not a guest or hotel network, which keeps devices apart. A phone’s hotspot will do instead.</source>
        <translation>Ce n’est pas un réseau d’invités ou d’hôtel, qui isole les appareils. Le partage de connexion d’un téléphone peut le remplacer.</translation>
    </message>
    <message>
        <source>Or try another of this computer’s addresses:</source>
        <translation>Ou essayez une autre adresse de cet ordinateur&#xa0;:</translation>
    </message>
    <message>
        <source>The table undid your announcement.</source>
        <translation>La table a annulé ton annonce.</translation>
    </message>
    <message>
        <source>With under 2 coins, your announcement is withdrawn.</source>
        <translation>Avec moins de 2 pièces, ton annonce est retirée.</translation>
    </message>
    <message>
        <source>The table struck out your announcement.</source>
        <translation>La table a retiré ton annonce.</translation>
    </message>
    <message>
        <source>An undo, a correction or a restart cancelled your sealed bid.</source>
        <translation>Un retour en arrière, une correction ou un redémarrage a annulé ta mise scellée.</translation>
    </message>
    <message>
        <source>Last conflicts</source>
        <translation>Derniers conflits</translation>
    </message>
</context>
</TS>
