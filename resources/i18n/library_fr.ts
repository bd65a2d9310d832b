<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>library</name>
    <message>
        <source>Tap a moment or a turn to see the board as it was.</source>
        <translation>Touchez un moment ou un tour pour revoir le plateau tel qu’il était.</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronique</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Récit</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Continents</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>Ne plus afficher d’astuces</translation>
    </message>
    <message>
        <source>Announced by mistake? Tap the pawn to strike it out.</source>
        <translation>Une annonce par erreur&#xa0;? Touchez le pion pour la rayer.</translation>
    </message>
    <message>
        <source>To announce, drag your pawn to a continent, or tap one then the other.</source>
        <translation>Pour annoncer, glissez votre pion sur un continent, ou touchez l’un puis l’autre.</translation>
    </message>
    <message>
        <source>No need to keep your mat up to date: the board asks before each auction.</source>
        <translation>Inutile de tenir vos fiches à jour&#xa0;: le plateau les vérifie avant les mises.</translation>
    </message>
    <message>
        <source>Played on without the board? Tap the turn to catch up.</source>
        <translation>Vous avez joué sans le plateau&#xa0;? Touchez le tour pour le rattraper.</translation>
    </message>
    <message>
        <source>The rules and the story of this game are in the menu.</source>
        <translation>Les règles et la chronique de la partie sont dans le menu.</translation>
    </message>
    <message>
        <source>From 5 players</source>
        <translation>Dès 5 joueurs</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Tribute</source>
        <translation>Tribut</translation>
    </message>
    <message>
        <source>for each coin bid</source>
        <translation>par pièce misée</translation>
    </message>
    <message>
        <source>for each shield</source>
        <translation>par bouclier</translation>
    </message>
    <message>
        <source>for each wonder stage</source>
        <translation>par étape de merveille</translation>
    </message>
    <message>
        <source>for the holder</source>
        <translation>pour le joueur en place</translation>
    </message>
    <message>
        <source>for each Defeat</source>
        <translation>par Défaite</translation>
    </message>
    <message>
        <source>Others…</source>
        <translation>Autres…</translation>
    </message>
    <message>
        <source>Known players</source>
        <translation>Joueurs connus</translation>
    </message>
    <message>
        <source>{name}, at the table</source>
        <translation>{name}, à la table</translation>
    </message>
    <message>
        <source>Tap the players in seating order. A table seats eight.</source>
        <translation>Touchez les joueurs dans l’ordre de la table. Il y a huit places.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Export this game</source>
        <translation>Exporter la partie</translation>
    </message>
    <message>
        <source>You already had this game, with other steps. Nothing was replaced: the home screen lists each version, with its number and when it was saved.</source>
        <translation>Vous aviez déjà cette partie, avec d’autres étapes. Rien n’a été remplacé&#xa0;: l’accueil liste chaque version, avec son numéro et l’heure de son enregistrement.</translation>
    </message>
    <message>
        <source>Both versions were kept</source>
        <translation>Les deux versions sont gardées</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Recover the game</source>
        <translation>Récupérer la partie</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>La partie n’a pas été supprimée</translation>
    </message>
    <message>
        <source>The game was not brought back</source>
        <translation>La partie n’a pas été restaurée</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The game was not exported</source>
        <translation>La partie n’a pas été exportée</translation>
    </message>
    <message>
        <source>The game was exported</source>
        <translation>La partie a été exportée</translation>
    </message>
    <message>
        <source>Territoires games</source>
        <translation>Parties de Territoires</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>En bref</translation>
    </message>
    <message>
        <source>The total</source>
        <translation>Le total</translation>
    </message>
    <message>
        <source>Rule by rule</source>
        <translation>Règle par règle</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Show the hints on the board again</source>
        <translation>Revoir les astuces sur le plateau</translation>
    </message>
    <message>
        <source>For example, {holder} holds {land} and {rival} challenges. {rival} bids {high} and {holder} only {low}, but her city is the stronger.</source>
        <translation>Par exemple, {holder} domine {land} et {rival} la défie. {rival} mise {high} et {holder} seulement {low}, mais sa cité est la plus forte.</translation>
    </message>
    <message>
        <source>Where the authors leave it open, and why</source>
        <translation>Ce que nous avons tranché, et pourquoi</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Voir aussi</translation>
    </message>
    <message>
        <source>This verdict</source>
        <translation>Ce verdict</translation>
    </message>
    <message>
        <source>On in this game</source>
        <translation>Active dans cette partie</translation>
    </message>
    <message>
        <source>Off in this game</source>
        <translation>Inactive dans cette partie</translation>
    </message>
    <message>
        <source>Two other readings of the rules, chosen when a game is set up.</source>
        <translation>Deux autres lectures des règles, à choisir à la mise en place.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Vos parties</translation>
    </message>
    <message>
        <source>The game was deleted.</source>
        <translation>La partie a été supprimée.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>La restaurer</translation>
    </message>
    <message>
        <source>Tap a game to bring it back. Each is kept for {days} days.</source>
        <translation>Touchez une partie pour la restaurer. Chacune est gardée {days} jours.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Version {number}, saved {date}</source>
        <translation>Version {number}, du {date}</translation>
    </message>
    <message>
        <source>Over finished games. Under each continent, the turns it was held.</source>
        <translation>Sur les parties terminées. Sous chaque continent, le nombre de tours passés à le dominer.</translation>
    </message>
    <message>
        <source>Figures appear here once a game is finished.</source>
        <translation>Les chiffres apparaîtront dès qu’une partie sera terminée.</translation>
    </message>
    <message>
        <source>Reading your games: {done} of {total}</source>
        <translation>Lecture de vos parties&#xa0;: {done} sur {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>The board as it was</source>
        <translation>Le plateau tel qu’il était</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Holders at the end of each turn</source>
        <translation>Qui domine à la fin de chaque tour</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Tribute earned</source>
        <translation>Tribut perçu</translation>
    </message>
    <message>
        <source>{names} sit down with {coins} each.</source>
        <translation>{names} prennent place, avec {coins} par personne.</translation>
    </message>
    <message>
        <source>The game begins</source>
        <translation>La partie commence</translation>
    </message>
    <message>
        <source>{age}, Leaders</source>
        <translation>{age}, Leaders</translation>
    </message>
    <message numerus="yes">
        <source>The table skips %n turn(s).</source>
        <translation>
            <numerusform>La table saute %n tour.</numerusform>
            <numerusform>La table saute %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} announces {land}</source>
        <translation>{name} annonce {land}</translation>
    </message>
    <message>
        <source>The announcement was entered by mistake.</source>
        <translation>L’annonce avait été saisie par erreur.</translation>
    </message>
    <message>
        <source>It takes 2 coins to announce.</source>
        <translation>Il faut 2 pièces pour annoncer.</translation>
    </message>
    <message>
        <source>{name} no longer announces {land}</source>
        <translation>{name} n’annonce plus {land}</translation>
    </message>
    <message>
        <source>Conflicts of {age}</source>
        <translation>Conflits de l’{age}</translation>
    </message>
    <message>
        <source>The table updates the board</source>
        <translation>La table met le plateau à jour</translation>
    </message>
    <message>
        <source>{age}, turn {number}</source>
        <translation>{age}, tour {number}</translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) with {points}</source>
        <translation>
            <numerusform>{names} gagne avec {points}</numerusform>
            <numerusform>{names} gagnent avec {points}</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished, without scores</source>
        <translation>Terminée, sans scores</translation>
    </message>
    <message>
        <source>At the score pad</source>
        <translation>À la feuille de score</translation>
    </message>
    <message>
        <source>Nobody holds a continent</source>
        <translation>Personne ne domine de continent</translation>
    </message>
    <message>
        <source>{name} paid {paid} and earned {gain}</source>
        <translation>{name} a payé {paid} et gagné {gain}</translation>
    </message>
    <message>
        <source>The game is played with {expansions}.</source>
        <translation>La partie se joue avec {expansions}.</translation>
    </message>
    <message>
        <source>{name} beats {others}.</source>
        <translation>{name} bat {others}.</translation>
    </message>
    <message>
        <source>{name} uses Diplomacy.</source>
        <translation>{name} use de Diplomatie.</translation>
    </message>
    <message>
        <source>No city beats a neighbour.</source>
        <translation>Aucune cité ne bat sa voisine.</translation>
    </message>
    <message>
        <source>{new} instead of {old}</source>
        <translation>{new} au lieu de {old}</translation>
    </message>
    <message>
        <source>{name} now has {figures}.</source>
        <translation>{name} a désormais {figures}.</translation>
    </message>
    <message numerus="yes">
        <source>%n shield(s)</source>
        <translation>
            <numerusform>%n bouclier</numerusform>
            <numerusform>%n boucliers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wonder stage(s)</source>
        <translation>
            <numerusform>%n étape de merveille</numerusform>
            <numerusform>%n étapes de merveille</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Defeat token(s)</source>
        <translation>
            <numerusform>%n jeton Défaite</numerusform>
            <numerusform>%n jetons Défaite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Victory point(s)</source>
        <translation>
            <numerusform>%n point de Victoire</numerusform>
            <numerusform>%n points de Victoire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tribute point(s)</source>
        <translation>
            <numerusform>%n point de tribut</numerusform>
            <numerusform>%n points de tribut</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody holds {land} any more.</source>
        <translation>Plus personne ne domine {land}.</translation>
    </message>
    <message>
        <source>{name} now holds {land}.</source>
        <translation>{name} domine désormais {land}.</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>Annoncer</translation>
    </message>
    <message>
        <source>Instead of playing your card, discard it and name a continent. You need 2 coins.</source>
        <translation>Au lieu de jouer votre carte, défaussez-la et nommez un continent. Il vous faut 2 pièces.</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Miser</translation>
    </message>
    <message>
        <source>Alone, you pay 2 coins and it is yours. With rivals, each secretly bids 2 or more.</source>
        <translation>Sans rival, payez 2 pièces et il est à vous. Sinon, chacun mise en secret 2 pièces ou plus.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Your city’s strength adds to your bid. The best total wins, and only the winner pays. A tie empties the continent.</source>
        <translation>La force de votre cité s’ajoute à votre mise. Le meilleur total gagne, et seul le vainqueur paie. Une égalité vide le continent.</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Percevoir</translation>
    </message>
    <message>
        <source>As each turn opens, your continent pays tribute, until someone drives you out.</source>
        <translation>Au début de chaque tour, votre continent vous verse un tribut, jusqu’à ce qu’on vous en chasse.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>From 2 to 7 play, or 8 with Cities. Each has one pawn and starts with 3 coins, or 6 with Leaders. Europe and Africa are always in play, and Asia from 5 players.</source>
        <translation>On joue de 2 à 7, ou à 8 avec Cities. Chacun a un pion et commence avec 3 pièces, ou 6 avec Leaders. L’Europe et l’Afrique sont toujours en jeu, l’Asie dès 5 joueurs.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Les chiffres</translation>
    </message>
    <message>
        <source>Cards and coins stay on the table. The board asks for a city’s coins, shields, wonder stages and Defeat tokens when they matter.</source>
        <translation>Cartes et pièces restent sur la table. Le plateau demande les pièces, boucliers, étapes de merveille et jetons Défaite d’une cité quand ils comptent.</translation>
    </message>
    <message>
        <source>Shields on a wonder or a leader count too.</source>
        <translation>Les boucliers d’une merveille ou d’un leader comptent aussi.</translation>
    </message>
    <message>
        <source>The authors speak of a city’s whole military strength.</source>
        <translation>Les auteurs parlent de toute la force militaire de la cité.</translation>
    </message>
    <message>
        <source>Ages and turns</source>
        <translation>Âges et tours</translation>
    </message>
    <message>
        <source>An Age has 6 turns, or 7 with Cities and fewer than 8 players, then its conflicts. During a Leaders phase nobody announces and no tribute is paid.</source>
        <translation>Un Âge compte 6 tours, ou 7 avec Cities à moins de 8 joueurs, puis ses conflits. Pendant la phase des Leaders, il n’y a ni annonce ni tribut.</translation>
    </message>
    <message>
        <source>As a turn opens, Europe pays its holder 1 coin; Africa and Asia each pay 1 coin and 1 point. Pawns stay from one Age to the next. A continent won on the very last turn pays nothing.</source>
        <translation>Au début d’un tour, l’Europe verse 1 pièce à qui la domine&#xa0;; l’Afrique et l’Asie versent chacune 1 pièce et 1 point. Les pions restent d’un Âge à l’autre. Un continent pris au tout dernier tour ne rapporte rien.</translation>
    </message>
    <message>
        <source>Announcing</source>
        <translation>L’annonce</translation>
    </message>
    <message>
        <source>Discard your card and name a continent. You need 2 coins. You announce once a turn, and cannot change your mind.</source>
        <translation>Défaussez votre carte et nommez un continent. Il vous faut 2 pièces. Vous n’annoncez qu’une fois par tour, sans pouvoir vous raviser.</translation>
    </message>
    <message>
        <source>Announce aloud, in any order, before cards are shown.</source>
        <translation>On annonce à voix haute, sans ordre, avant de montrer les cartes.</translation>
    </message>
    <message>
        <source>So a challenged holder can still answer.</source>
        <translation>Le joueur en place peut ainsi répondre à un défi.</translation>
    </message>
    <message>
        <source>A holder may announce their own continent.</source>
        <translation>Le joueur en place peut annoncer son propre continent.</translation>
    </message>
    <message>
        <source>Otherwise the holder’s bonus would never be used.</source>
        <translation>Sinon, son bonus ne servirait jamais.</translation>
    </message>
    <message>
        <source>The discarded card brings no coins.</source>
        <translation>La carte défaussée ne rapporte aucune pièce.</translation>
    </message>
    <message>
        <source>If it paid 3, nobody would ever simply sell a card.</source>
        <translation>Si elle en rapportait 3, personne ne se contenterait de vendre une carte.</translation>
    </message>
    <message>
        <source>Coins from this turn’s trades cannot be bid.</source>
        <translation>Les pièces du commerce de ce tour ne peuvent pas être misées.</translation>
    </message>
    <message>
        <source>The base game does not let you spend them yet either.</source>
        <translation>Le jeu de base ne permet pas non plus de les dépenser aussitôt.</translation>
    </message>
    <message>
        <source>Babylon’s extra card may be the discard.</source>
        <translation>La carte supplémentaire de Babylone peut servir à annoncer.</translation>
    </message>
    <message>
        <source>The authors exclude only the Leaders phase.</source>
        <translation>Les auteurs n’excluent que la phase des Leaders.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>L’ordre</translation>
    </message>
    <message>
        <source>Europe is settled first, then Africa, then Asia. Each result stands before the next continent is looked at.</source>
        <translation>On résout l’Europe, puis l’Afrique, puis l’Asie. Chaque résultat s’applique avant de passer au continent suivant.</translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation>Les prétendants</translation>
    </message>
    <message>
        <source>Those who announced a continent contend for it.</source>
        <translation>Ceux qui ont annoncé un continent se le disputent.</translation>
    </message>
    <message>
        <source>To defend a continent, its holder must announce it too.</source>
        <translation>Pour défendre son continent, le joueur en place doit l’annoncer aussi.</translation>
    </message>
    <message>
        <source>Only those who announced bid, and nobody acts for free.</source>
        <translation>Seuls misent ceux qui ont annoncé, et personne n’agit gratuitement.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Sans rival</translation>
    </message>
    <message>
        <source>With no rival there is no secret bid: pay 2 coins and take the continent.</source>
        <translation>Sans rival, pas de mise secrète&#xa0;: payez 2 pièces et prenez le continent.</translation>
    </message>
    <message>
        <source>This holds with a negative total, and for the holder as well.</source>
        <translation>Cela vaut même avec un total négatif, et pour le joueur déjà en place.</translation>
    </message>
    <message>
        <source>The authors make no exception.</source>
        <translation>Les auteurs ne font aucune exception.</translation>
    </message>
    <message>
        <source>Bids</source>
        <translation>Les mises</translation>
    </message>
    <message>
        <source>Each contender secretly chooses from 2 coins to their whole purse. All the bids are shown at once.</source>
        <translation>Chaque prétendant choisit en secret entre 2 pièces et toute sa bourse. Les mises sont révélées ensemble.</translation>
    </message>
    <message>
        <source>To your bid, add your shields, 2 for each wonder stage built, and 2 if you hold the continent. Take off 1 for each Defeat token. A total can be negative.</source>
        <translation>À votre mise, ajoutez vos boucliers, 2 par étape de merveille construite, et 2 si vous dominez ce continent. Retirez 1 par jeton Défaite. Un total peut être négatif.</translation>
    </message>
    <message>
        <source>The holder’s 2 count only on the continent held.</source>
        <translation>Le bonus de 2 ne compte que sur le continent dominé.</translation>
    </message>
    <message>
        <source>They stand for being the power already in place.</source>
        <translation>Il représente l’avantage de la puissance déjà installée.</translation>
    </message>
    <message>
        <source>The highest total wins</source>
        <translation>Le meilleur total gagne</translation>
    </message>
    <message>
        <source>Whoever is alone in the lead takes the continent from any holder, and pays their whole bid to the bank. The others keep their coins.</source>
        <translation>Qui est seul en tête prend le continent, en chasse le joueur en place et paie toute sa mise à la banque. Les autres gardent leurs pièces.</translation>
    </message>
    <message>
        <source>Winning a new continent frees your old one at once.</source>
        <translation>Gagner un nouveau continent libère aussitôt l’ancien.</translation>
    </message>
    <message>
        <source>You have only one pawn.</source>
        <translation>Vous n’avez qu’un pion.</translation>
    </message>
    <message>
        <source>If you fail elsewhere, you keep your own continent.</source>
        <translation>Si vous échouez ailleurs, vous gardez votre continent.</translation>
    </message>
    <message>
        <source>For the authors, failing costs nothing.</source>
        <translation>Pour les auteurs, un échec ne coûte rien.</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>L’égalité</translation>
    </message>
    <message>
        <source>When several share the best total, nobody pays and the continent is left empty.</source>
        <translation>Quand plusieurs partagent le meilleur total, personne ne paie et le continent reste vide.</translation>
    </message>
    <message>
        <source>The holder leaves, even when not part of the tie.</source>
        <translation>Le joueur en place s’en va, même s’il n’est pas parmi les ex æquo.</translation>
    </message>
    <message>
        <source>The authors remove them without any condition.</source>
        <translation>Les auteurs le retirent sans condition.</translation>
    </message>
    <message>
        <source>Equal totals lower down change nothing.</source>
        <translation>Une égalité entre des totaux plus bas ne change rien.</translation>
    </message>
    <message>
        <source>Only the best total decides.</source>
        <translation>Seul le meilleur total décide.</translation>
    </message>
    <message>
        <source>Diplomacy (Cities): the city sits out, and its two neighbours face each other. If only two cities remain they fight once; a city left alone does not fight.</source>
        <translation>Diplomatie (Cities)&#xa0;: la cité ne combat pas, et ses deux voisines s’affrontent. S’il ne reste que deux cités, elles combattent une seule fois&#xa0;; une cité restée seule ne combat pas.</translation>
    </message>
    <message>
        <source>Tomyris (Leaders): when her city loses, the victor takes the Defeat token, along with the usual points.</source>
        <translation>Tomyris (Leaders)&#xa0;: quand sa cité perd, le vainqueur prend le jeton Défaite, en plus de ses points habituels.</translation>
    </message>
    <message>
        <source>The table is right</source>
        <translation>La table a raison</translation>
    </message>
    <message>
        <source>Any figure or holder can be corrected at any time. A verdict on show is then settled again with the same bids. Enter the effects of other expansions this way.</source>
        <translation>Les chiffres et les joueurs en place se corrigent à tout moment. Un verdict affiché est alors rendu à nouveau, avec les mêmes mises. Saisissez ainsi les effets des autres extensions.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Les conflits</translation>
    </message>
    <message>
        <source>As an Age ends, each city compares shields with both neighbours. The stronger earns 1, 3 or 5 points by Age, and the weaker takes a Defeat token.</source>
        <translation>À la fin d’un Âge, chaque cité compare ses boucliers à ceux de ses deux voisines. La plus forte gagne 1, 3 ou 5 points selon l’Âge, la plus faible prend un jeton Défaite.</translation>
    </message>
    <message>
        <source>With two players, the Free City fights, but has no pawn or score.</source>
        <translation>À deux, la Cité Franche combat, mais n’a ni pion ni score.</translation>
    </message>
    <message>
        <source>It is not a player.</source>
        <translation>Ce n’est pas un joueur.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>Score as in 7 Wonders, and add your tribute points. Holding a continent at the end is worth nothing more. Coins break a tie; players still equal share the place.</source>
        <translation>Comptez comme à 7 Wonders, puis ajoutez les points de tribut. Dominer un continent à la fin ne vaut rien de plus. Les pièces départagent les ex æquo&#xa0;; sinon, ils partagent la place.</translation>
    </message>
    <message>
        <source>The holder always defends</source>
        <translation>Le joueur en place se défend toujours</translation>
    </message>
    <message>
        <source>A challenged holder contends without announcing: no card is discarded, the bid counts as 0, and winning is free. A lone challenger must then bid in secret.</source>
        <translation>Défié, le joueur en place concourt sans annoncer&#xa0;: il ne défausse rien, sa mise vaut 0 et gagner ne lui coûte rien. Même seul, son rival doit alors miser en secret.</translation>
    </message>
    <message>
        <source>The holder’s bonus travels</source>
        <translation>Le bonus voyage</translation>
    </message>
    <message>
        <source>A contender who holds any continent adds 2, wherever they contend. It is never added twice.</source>
        <translation>Un prétendant qui domine un continent ajoute 2, où qu’il concoure. Ce bonus ne compte jamais deux fois.</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Type&#xa0;:</translation>
    </message>
</context>
</TS>
