/* Guards a subscript, in C and C++. One that is out of bounds gets a spare element, so the program
 * goes on. See guards/mod.rs. It includes nothing, so that it takes no name from the program. */
#ifdef __cplusplus
extern "C" {
#endif
/* A length of -1 is a pointer's. With `make`, a spare element is constructed and not filled. */
void *turnwise_spare(int line, long long index, long long length, __SIZE_TYPE__ size, void (*make)(void *));
int turnwise_is_poisoned(const volatile void *address);
#ifdef __cplusplus
}
#endif

/* Arrays and rows at the end of a chain are addresses, which may point past the end. */
#ifndef __cplusplus
#define TURNWISE_IS_ARRAY(it) (!__builtin_types_compatible_p(__typeof__(it), __typeof__((void)0, (it))))
#define TURNWISE_AT(items, at, line, is_last) (*({                                                      \
    __auto_type turnwise_first = (items);                                                               \
    long long turnwise_index = (at);                                                                    \
    long long turnwise_length = TURNWISE_IS_ARRAY(items) ? sizeof(items) / sizeof *turnwise_first : -1; \
    !(is_last && TURNWISE_IS_ARRAY(*turnwise_first)) &&                                                 \
            (turnwise_length < 0 ? turnwise_is_poisoned(turnwise_first + turnwise_index)                \
                                 : turnwise_index < 0 || turnwise_index >= turnwise_length)             \
        ? (__typeof__(turnwise_first))turnwise_spare(line, turnwise_index, turnwise_length,             \
                                                     sizeof *turnwise_first, 0)                         \
        : turnwise_first + turnwise_index;                                                              \
}))
#else
#define TURNWISE_INLINE __attribute__((always_inline)) inline

namespace turnwise { struct room { void *address; }; }
inline void *operator new(__SIZE_TYPE__, turnwise::room room) { return room.address; }

namespace turnwise {
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <class T> struct is_array { enum { value = false }; };
template <class T, __SIZE_TYPE__ N> struct is_array<T[N]> { enum { value = true }; };
template <class T> T &any();

template <class T> struct box {
    T value;
    static void make(void *address) { new (room{address}) box(); }
};

/* Null for a type that cannot be made up. */
template <class T, class = decltype(box<T>()), class = char[__has_trivial_destructor(T) ? -1 : 1]>
T *spare(int line, long long index, long long length, rank<1>) {
    return (T *)turnwise_spare(line, index, length, sizeof(T), box<T>::make);
}
template <class T> T *spare(int line, long long index, long long length, rank<0>) {
    return __has_trivial_destructor(T) ? (T *)turnwise_spare(line, index, length, sizeof(T), 0) : 0;
}

/* `Items` is a pointer, or a reference to a container. */
template <class T, class Items> struct guard {
    Items items;
    long long length;
    int line;
    bool is_last;

    TURNWISE_INLINE T &operator[](long long index) const {
        if (index < 0 || index >= length)
            if (T *other = stray(index)) return *other;
        return items[index];
    }

    T *stray(long long index) const {
        if (is_last && is_array<T>::value) return 0;
        if (length < 0 && !turnwise_is_poisoned(&reinterpret_cast<const volatile char &>(items[index]))) return 0;
        return spare<T>(line, index, length, rank<1>());
    }
};

/* `spare_bit` makes a reference to the first bit of a spare. */
template <class Bits, typename Bits::reference (*spare_bit)(void *)> struct bit_guard {
    Bits &bits;
    int line;

    typename Bits::reference operator[](long long index) const {
        long long length = bits.size();
        if (index >= 0 && index < length) return bits[index];
        return spare_bit(turnwise_spare(line, index, length, sizeof(Bits), 0));
    }
};
/* For libstdc++'s `vector<bool>`, and for a `bitset`. */
template <class Bits> typename Bits::reference bit_of_word(void *spare) { return {(unsigned long *)spare, 1}; }
template <class Bits> typename Bits::reference bit_of_set(void *spare) { return (*(Bits *)spare)[0]; }

/* A type that only inherits from a container may have a subscript of its own. */
template <class Result, class Owner> Owner *owner(Result (Owner::*)() const);
template <class T> void same(const T *, const T *);
template <class Items> using if_not_derived = decltype(same(owner(&Items::size), (Items *)0));

template <class T> struct referent;
template <class T> struct referent<T &> { typedef T type; };

/* A string has a zero after its last letter, which may be read. */
template <class Text, class = decltype(any<Text>().c_str())> constexpr int terminators(Text *) { return 1; }
constexpr int terminators(const void *) { return 0; }

/* A map, a temporary or a type of the program's own is left as it is. */
template <class Items, class = void> struct guarded {
    static TURNWISE_INLINE Items &&of(Items &&items, int, bool) { return static_cast<Items &&>(items); }
};
template <class T, __SIZE_TYPE__ N> struct guarded<T (&)[N]> {
    static TURNWISE_INLINE guard<T, T *> of(T *items, int line, bool is_last) { return {items, N, line, is_last}; }
};
template <class T> struct guarded<T *&> {
    static TURNWISE_INLINE guard<T, T *> of(T *items, int line, bool is_last) { return {items, -1, line, is_last}; }
};
/* The library's containers that are indexed by position. */
template <class Items> using element = typename referent<decltype(any<Items>()[0])>::type;
template <class Items>
struct guarded<Items &, decltype(void(any<Items>().begin() + any<Items>().max_size()), void((element<Items> *)0),
                                 if_not_derived<Items>())> {
    static TURNWISE_INLINE guard<element<Items>, Items &> of(Items &items, int line, bool is_last) {
        return {items, (long long)items.size() + terminators(&items), line, is_last};
    }
};
template <class Bits>
struct guarded<Bits &, decltype(void(any<Bits>().capacity()), void(typename Bits::reference((unsigned long *)0, 1)),
                                any<Bits>().flip(), if_not_derived<Bits>())> {
    static bit_guard<Bits, bit_of_word<Bits>> of(Bits &bits, int line, bool) { return {bits, line}; }
};
template <class Bits>
struct guarded<Bits &, decltype(void(any<Bits>().to_ullong()), void(any<Bits>().reset()), if_not_derived<Bits>())> {
    static bit_guard<Bits, bit_of_set<Bits>> of(Bits &bits, int line, bool) { return {bits, line}; }
};
}

template <class Items>
TURNWISE_INLINE auto turnwise_at(Items &&items, int line, bool is_last)
    -> decltype(turnwise::guarded<Items>::of(static_cast<Items &&>(items), line, is_last)) {
    return turnwise::guarded<Items>::of(static_cast<Items &&>(items), line, is_last);
}
#endif
