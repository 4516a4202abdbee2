/* The accesses that miss their instruction's window, and the record of what a kernel touched. */
#include "run.h"

enum {
    KINDS = LOAD | STORE | ATOMIC,
    NEIGHBOURS = 16,     /* how many chunks a window may take in on each side */
    SHARED_SLACK = 1024, /* hardware does not fault this near to a block's shared memory */
};

static u64 lesser(u64 a, u64 b) { return a < b ? a : b; }
static u64 greater(u64 a, u64 b) { return a > b ? a : b; }
static u64 origin_of(const Region *region) { return region->start & -(u64)MARK_ALIGNMENT; }

static u8 *marks_at(const Region *region, u64 address, u32 how) {
    return region->marks[(how & KINDS) / 2] + (address - origin_of(region)) / 4;
}

static Region *region_of(Thread *t, u32 site, u64 address, u32 size, u32 how) {
    Region *region = t->run->regions;
    u8 *told = t->run->told + site;
    while (region && address - region->start >= region->room) region = region->next;
    if (region) {
        u64 end = address + size - region->start;
        if (end <= (*told & TOLD_OF_PADDING ? region->room : region->size)) return region;
        *told |= TOLD_OF_PADDING;
    }
    region = (Region *)ask(t, "find", site, address, size, how);
    for (const Region *each = t->run->regions; each; each = each->next)
        if (each == region) return region;
    region->next = t->run->regions;
    return t->run->regions = region;
}

static void open_chunk(Region *region, u64 chunk, u32 kind) {
    if (kind == STORE && region->before && !(region->chunks[chunk] & STORE)) {
        u64 start = greater(origin_of(region) + chunk * CHUNK, region->start) - region->start;
        u64 stop = lesser(origin_of(region) + (chunk + 1) * CHUNK - region->start, region->size);
        memcpy(region->before + start, region->data + start, stop - start);
    }
    region->chunks[chunk] |= kind, region->kinds |= kind;
}

/* The first that ends after the offset. */
static const Doubt *doubt_from(const Region *region, u64 offset) {
    u64 low = 0, high = region->doubt_count;
    while (low < high) {
        u64 middle = (low + high) / 2;
        if (region->doubts[middle].stop <= offset) low = middle + 1;
        else high = middle;
    }
    return region->doubts + low;
}

/* A bit for each of these bytes that neither earlier work nor this kernel has written. */
static u32 blanks(const Region *region, const Doubt *doubt, u64 address, u32 size) {
    const Doubt *end = region->doubts + region->doubt_count;
    u32 blank = 0;
    for (u64 at = address; at < address + size; at++) {
        u64 offset = at - region->start;
        if (offset >= doubt->stop && ++doubt == end) break;
        if (offset < doubt->start || (doubt->mixed && !region->mask[offset])) continue;
        u8 marks = *marks_at(region, at, STORE) | *marks_at(region, at, ATOMIC);
        if (!(marks & 1 << at % 4)) blank |= 1u << (at - address);
    }
    return blank;
}

/* Judges a load, and gives the addresses around it whose loads need no judging. */
static void judge(Thread *t, u32 site, const Region *region, u64 address, u32 size, u32 how,
                  u64 *low, u64 *high) {
    const Doubt *doubt = doubt_from(region, address - region->start);
    if (doubt > region->doubts) *low = greater(*low, region->start + doubt[-1].stop);
    if (doubt == region->doubts + region->doubt_count) return;
    *high = lesser(*high, region->start + doubt->start);
    if (address + size <= *high) return;
    *high = 0;
    u32 blank = blanks(region, doubt, address, size);
    if (how & CARRIED) t->blank = blank;
    /* If only a part is blank, that may be padding, or the unused end of a vector. */
    if (how & USED && blank == low_bits(size)) tell(t, "unwritten", site, address, size, how);
}

static u8 *reach_global(Thread *t, u32 site, u64 address, u32 size, u32 how, u32 blank) {
    Region *region = region_of(t, site, address, size, how);
    u64 end = region->start + region->size, origin = origin_of(region);
    u8 *bytes = region->data + (address - region->start);
    if (address + size > end) return bytes; /* in the padding, as the host has reported */

    u32 kind = how & KINDS;
    u64 chunk = (address - origin) / CHUNK, first = chunk, last = chunk;
    open_chunk(region, chunk, kind);
    while (first && chunk - first < NEIGHBOURS && region->chunks[first - 1] & kind) first--;
    while (last - chunk < NEIGHBOURS && region->chunks[last + 1] & kind) last++;
    u64 low = greater(region->start, origin + first * CHUNK);
    u64 high = lesser(end, origin + (last + 1) * CHUNK);
    if (region->doubt_count && how & (USED | CARRIED) && !(t->run->told[site] & TOLD))
        judge(t, site, region, address, size, how, &low, &high);
    low += -low % greater(size, 4);
    if (low < high) {
        u64 shift = (u64)bytes - address;
        t->windows[site] = (Window){low, (high - low) / size, shift, marks_at(region, low, how)};
    }

    if (!blank) mark(marks_at(region, address, how), address, size);
    for (u64 at = address; blank && at < address + size; at++)
        if (!(blank >> (at - address) & 1)) mark(marks_at(region, at, how), at, 1);
    return bytes;
}

static u8 *reach(Thread *t, u32 site, u64 address, u32 size, u32 how, u32 blank) {
    u64 base = address >> 32 << 32, offset = (u32)address, end = offset + size;
    if (address & (size - 1)) ask(t, "misaligned", site, address, size, how);
    if (base == SHARED_BASE) {
        if (end <= t->shared_size) return t->shared + offset;
        if (end > t->shared_size + SHARED_SLACK) ask(t, "stray", site, address, t->shared_size, how);
        tell(t, "spill", site, address, t->shared_size, how);
        return memset(t->run->nowhere, GARBAGE, size);
    }
    if (base == LOCAL_BASE) {
        if (end > t->local_size) ask(t, "stray", site, address, t->local_size, how);
        return t->local + offset;
    }
    if (base == PARAM_BASE) {
        u32 limit = t->run->launch.kernel->parameters_size;
        if (end > limit || !(how & LOAD)) ask(t, "stray", site, address, limit, how);
        return (u8 *)t->parameters + offset;
    }
    return reach_global(t, site, address, size, how, blank);
}

/* Where the bytes at a generic address are. It does not return if the kernel may not have them. */
u8 *ptx_reach(Thread *t, u32 site, u64 address, u32 size, u32 how) {
    return reach(t, site, address, size, how, 0);
}

/* For a store of bytes of which some were never written. Those keep the state that they had. */
u8 *ptx_reach_partly(Thread *t, u32 site, u64 address, u32 size, u32 blank) {
    return reach(t, site, address, size, STORE, blank);
}

/* Copies in aligned pieces. Zeros follow the `from_size` bytes. It takes two sites. */
void ptx_copy(Thread *t, u32 site, u64 to, u64 from, u32 size, u32 from_size, u32 piece) {
    for (u64 at = 0; at < size; at += piece) {
        u8 bytes[16] = {0};
        if (at + piece <= from_size) memcpy(bytes, ptx_reach(t, site, from + at, piece, LOAD), piece);
        else for (u64 i = at; i < from_size; i++) bytes[i - at] = *ptx_reach(t, site, from + i, 1, LOAD);
        memcpy(ptx_reach(t, site + 1, to + at, piece, STORE), bytes, piece);
    }
}

/* The runs of bytes that had one kind of access, as pairs of offsets: as many as there is room
   for. Gives how many there are. */
u64 ptx_runs(const Region *region, u32 kind, s64 *runs, u64 room) {
    const u8 *marks = region->marks[kind / 2];
    u64 lead = region->start - origin_of(region), size = lead + region->size, edges = 0, at = 0;
    const u64 all = 0x0f0f0f0f0f0f0f0f;
#define EDGE(offset) ({ if (edges < 2 * room) runs[edges] = (offset) - lead; edges++; })
    while (at < size) {
        u64 stop = lesser(at + CHUNK, size);
        if (!(region->chunks[at / CHUNK] & kind)) {
            if (edges % 2) EDGE(at);
            at = stop;
        }
        for (; at < stop; at += 32) {
            /* The C library is quick to tell that a whole chunk is alike, as most are. */
            const u8 *first = marks + at / 4;
            if (stop - at == CHUNK && *first == (edges % 2 ? 0x0f : 0) &&
                !memcmp(first, first + 1, CHUNK / 4 - 1)) {
                at = stop;
                break;
            }
            u64 word = AT(u64, first);
            if (word == (edges % 2 ? all : 0)) continue;
            for (u32 i = 0; i < 32; i++)
                if ((word >> (i / 4 * 8 + i % 4) & 1) != edges % 2) EDGE(at + i);
        }
    }
    if (edges % 2) EDGE(size);
    return edges / 2;
}

/* Leaves the marks as zeros, for another launch. */
void ptx_clear(Region *region) {
    u64 size = region->start - origin_of(region) + region->size;
    for (u64 at = 0; at < size; at += CHUNK) {
        u8 *kinds = region->chunks + at / CHUNK;
        u64 count = (lesser(CHUNK, size - at) + 3) / 4;
        FOR_EACH_BIT(kind, *kinds) memset(region->marks[kind] + at / 4, 0, count);
        *kinds = 0;
    }
}
