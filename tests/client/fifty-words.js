// Two puzzles of the largest size, with clues of 30 characters on average. They are model-written.

const rowsOf = (text) => text.trim().split("\n").map((line) => line.split(": "));

export const ENGLISH_ROWS = rowsOf(`
harbour: Where ships shelter from storms
candle: It melts slowly while it shines
ladder: You climb it to reach the roof
pillow: Soft support for a sleepy head
winter: The coldest season of the year
bridge: A road built high above a river
garden: Flowers and vegetables grow here
pencil: Write with it, then rub it out
mirror: It shows your own face each day
thunder: Loud noise that follows a flash
kitchen: The room where dinner is cooked
island: Land with water on every side
butter: Yellow spread made out of cream
doctor: Someone to visit when feeling ill
window: Glass that lets the daylight in
spider: Eight legs and a very sticky web
library: Borrow books here without paying
desert: Hot, dry and covered with sand
violin: Four strings, played using a bow
pocket: Keep your keys and coins inside
rabbit: Long ears, and fond of carrots
volcano: A mountain that spits out lava
blanket: Keeps you warm in bed at night
farmer: Works the fields and milks cows
rocket: Carries astronauts up into space
orange: Both a juicy fruit and a colour
castle: Kings once lived behind its walls
umbrella: Open it when rain starts to fall
teacher: Explains things to a whole class
bicycle: Two wheels, pedals and a chain
honey: Bees make this sweet golden food
forest: Thousands of trees close together
wallet: Small leather case for banknotes
dolphin: Clever mammal leaping over waves
hammer: The tool for driving nails home
rainbow: Seven colours arching in the sky
cheese: Mice are said to love eating it
airport: Planes take off and land there
shadow: Follows you about on sunny days
birthday: Comes once a year, bringing cake
needle: Has one eye, but cannot see at all
giraffe: The tallest animal found in Africa
compass: Its hand always points to north
bakery: A shop smelling of fresh bread
whisper: Speak so quietly that few hear
glacier: Huge river of slowly moving ice
ticket: Buy one before boarding a train
lemon: Sour enough to make you wince
anchor: Heavy iron that stops a boat
camera: Used for taking holiday pictures
`);

export const UKRAINIAN_ROWS = rowsOf(`
гавань: Тут кораблі ховаються від бурі
свічка: Повільно тане, поки дає світло
драбина: Нею можна вилізти на самий дах
подушка: На неї кладуть голову перед сном
зима: Найхолодніша пора кожного року
міст: Дорога, збудована понад річкою
город: Там вирощують овочі біля хати
олівець: Ним малюють, а потім стирають
дзеркало: Щоранку показує твоє обличчя
грім: Гучний звук одразу після спалаху
кухня: Кімната, у якій готують вечерю
острів: Земля, оточена водою з усіх боків
масло: Його збивають зі свіжих вершків
лікар: До нього йдуть, коли захворіють
вікно: Крізь нього заходить денне світло
павук: Має вісім ніг і плете липку сітку
книга: Її беруть почитати в бібліотеці
пустеля: Спекотне місце, вкрите піском
скрипка: Чотири струни та довгий смичок
кишеня: У ній носять ключі та монети
кролик: Довгі вуха, дуже любить моркву
вулкан: Гора, з якої тече гаряча лава
ковдра: Зігріває тебе вночі у ліжку
фермер: Працює в полі та доїть корів
ракета: Несе космонавтів до далеких зірок
апельсин: Соковитий плід із теплих країв
замок: За його мурами жили колись королі
парасоля: Її розкривають, коли йде дощ
учитель: Пояснює новий урок усьому класу
велосипед: Два колеса, педалі та ланцюг
мед: Солодкий дарунок працьовитих бджіл
ліс: Тисячі дерев, що ростуть поруч
гаманець: Маленька шкіряна річ для грошей
дельфін: Розумний ссавець серед хвиль
молоток: Інструмент, яким забивають цвяхи
веселка: Сім кольорів дугою через небо
сир: Кажуть, що миші його обожнюють
аеропорт: Звідти злітають великі літаки
тінь: Ходить за тобою в сонячний день
свято: День із гостями й подарунками
голка: Має вушко, але нічого не чує
жирафа: Найвища тварина в усій Африці
компас: Його стрілка вказує на північ
пекарня: Там завжди пахне свіжим хлібом
шепіт: Така тиха мова, що ледве чутно
льодовик: Величезна повільна ріка з криги
квиток: Купи його, перш ніж сісти в потяг
лимон: Такий кислий, що аж скривишся
якір: Важке залізо, яке тримає човен
камера: Нею знімають фото на відпочинку
`);
