"""Which kernels are stopped. Times are in seconds."""

from sequence_teach.launch.sweeper import Sweeper


def with_pages(kernels):
    sweeper = Sweeper()
    for kernel in kernels:
        sweeper.page_opened(kernel)
    return sweeper


def test_pages_keep_their_kernels_however_many_load_and_however_long_they_take():
    sweeper, loading = with_pages("abcdefghijklm"), dict.fromkeys("abcdefghijklm", 0)
    assert sweeper.unwanted(loading, 0) == []
    assert sweeper.unwanted(loading | {"m": 1}, 3600) == []


def test_a_page_that_is_left_loses_its_kernel_as_soon_as_it_has_let_go():
    sweeper = with_pages("ab")
    sweeper.page_closed("a", for_good=True)
    assert sweeper.unwanted({"a": 1, "b": 0}, 0) == []
    assert sweeper.unwanted({"a": 0, "b": 0}, 0.1) == ["a"]


def test_a_lost_connection_has_two_minutes_to_come_back_each_time():
    sweeper = with_pages("a")
    sweeper.page_closed("a", for_good=False)
    for now, connections in (0, 0), (119, 0), (119.5, 1), (500, 0), (619, 0):
        assert sweeper.unwanted({"a": connections}, now) == []
    assert sweeper.unwanted({"a": 0}, 621) == ["a"]


def test_of_kernels_whose_pages_never_arrive_only_the_latest_ten_are_kept():
    sweeper, kernels = Sweeper(), {}
    for now, kernel in enumerate("lkjihgfedc"):
        kernels[kernel] = 0
        assert sweeper.unwanted(kernels, now) == []
    assert sweeper.unwanted({"a": 0, "b": 0} | kernels, 10) == ["l", "k"]
