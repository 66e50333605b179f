from tutor.engine.chance import Chance


def test_it_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_comes_up():
    assert len({tuple(Chance(seed).shuffled("abc")) for seed in range(60)}) == 6
