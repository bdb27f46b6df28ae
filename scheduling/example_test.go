package scheduling_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/olymp/olymp/scheduling"
)

type span = scheduling.Interval[int]

func ExampleMaxDisjoint() {
	talks := []span{
		{Start: 9, End: 13},
		{Start: 11, End: 12},
		{Start: 10, End: 11}, // ends just as talk 1 starts
	}
	chosen, err := scheduling.MaxDisjoint(talks, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chosen)
	// Output: [2 1]
}

// With ten minutes between films, how long can the break before the last one be?
func ExampleMaxDisjoint_longestLastBreak() {
	films := []span{{0, 90}, {100, 180}, {190, 300}, {240, 310}}
	chosen, err := scheduling.MaxDisjoint(films, 10)
	if err != nil {
		log.Fatal(err)
	}
	free := films[chosen[len(chosen)-2]].End // no plan is free sooner
	last := slices.MaxFunc(films, func(a, b span) int { return cmp.Compare(a.Start, b.Start) })
	fmt.Println(len(chosen), "films, a break of", last.Start-free)
	// Output: 3 films, a break of 60
}

func ExampleMaxDisjointLatest() {
	shifts := []span{{8, 10}, {11, 12}, {11, 17}, {9, 20}}
	chosen, err := scheduling.MaxDisjointLatest(shifts, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chosen)
	// Output: [0 2]
}

func ExampleMaxWeightDisjoint() {
	stays := []span{{1, 4}, {4, 8}, {2, 7}}
	prices := []int{300, 400, 900}
	chosen, err := scheduling.MaxWeightDisjoint(stays, prices, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chosen)
	// Output: [2]
}

func ExampleLoad() {
	load, err := scheduling.Load([]span{{1, 5}, {3, 5}, {5, 6}, {8, 9}})
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range load {
		fmt.Println(level.Start, "to", level.End, "has", level.Count)
	}
	// Output:
	// 1 to 3 has 1
	// 3 to 5 has 2
	// 5 to 6 has 1
	// 8 to 9 has 1
}

// Guests are logged by their first and last day.
func ExamplePeak() {
	var stays []span
	for _, days := range [][2]int{{1, 3}, {3, 8}, {6, 7}} {
		stay, err := scheduling.Inclusive(days[0], days[1])
		if err != nil {
			log.Fatal(err)
		}
		stays = append(stays, stay)
	}
	guests, periods, err := scheduling.Peak(stays)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(guests, periods)
	// Output: 2 [{3 4} {6 8}]
}

func ExampleMinRooms() {
	meetings := []scheduling.Interval[time.Duration]{
		{Start: 9 * time.Hour, End: 10 * time.Hour},
		{Start: 10 * time.Hour, End: 11 * time.Hour},
		{Start: 10*time.Hour + 30*time.Minute, End: 12 * time.Hour},
	}
	rooms, err := scheduling.MinRooms(meetings, 15*time.Minute) // to air the room
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rooms)
	// Output: [[0 2] [1]]
}

func ExampleUnion() {
	fmt.Println(scheduling.Union([]span{{3, 5}, {7, 8}, {1, 3}}))
	// Output: [{1 5} {7 8}] <nil>
}

func ExampleGaps() {
	fmt.Println(scheduling.Gaps([]span{{9, 11}, {14, 15}, {10, 12}}))
	// Output: [{12 14}] <nil>
}

func ExampleIntersection() {
	office, clinic := []span{{9, 13}, {14, 18}}, []span{{12, 15}}
	fmt.Println(scheduling.Intersection(office, clinic))
	// Output: [{12 13} {14 15}] <nil>
}

func ExampleDifference() {
	day, meetings := []span{{9, 18}}, []span{{8, 10}, {13, 14}}
	fmt.Println(scheduling.Difference(day, meetings))
	// Output: [{10 13} {14 18}] <nil>
}

// Two lockers, each free again a minute after it is emptied. Of those who come
// together, the one who leaves first is served first.
func ExamplePool_Dispatch() {
	lockers := scheduling.Pool[int]{
		Classes: make([]int, 2),
		Pause:   1,
		Order:   func(a, b scheduling.Request[int]) int { return cmp.Compare(a.End, b.End) },
	}
	served, err := lockers.Dispatch([]scheduling.Request[int]{
		{Start: 0, End: 30},
		{Start: 0, End: 10},
		{Start: 10, End: 20}, // a minute too soon
		{Start: 11, End: 20},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range served {
		fmt.Println("visitor", a.Request, "takes locker", a.Server)
	}
	// Output:
	// visitor 1 takes locker 0
	// visitor 0 takes locker 1
	// visitor 3 takes locker 0
}

// A car takes a van's place only when the places for cars are full.
func ExamplePool_Dispatch_fallback() {
	const car, van = 0, 1
	lot := scheduling.Pool[int]{Classes: []int{van, car}, Fallback: map[int]int{car: van}}
	arrivals := []scheduling.Request[int]{
		{Start: 0, End: 60, Class: car},
		{Start: 5, End: 20, Class: car},
		{Start: 10, End: 40, Class: van},
	}
	parked, err := lot.Dispatch(arrivals)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(parked, len(arrivals)-len(parked), "turned away")
	// Output: [{0 1} {1 0}] 1 turned away
}

// A party may take any table with enough seats.
func ExamplePool_Dispatch_orHigher() {
	tables := scheduling.Pool[int]{Classes: []int{2, 6, 4}, OrHigher: true}
	fmt.Println(tables.Dispatch([]scheduling.Request[int]{
		{Start: 18, End: 20, Class: 3},
		{Start: 19, End: 21, Class: 5}, // the table for six is taken
		{Start: 19, End: 21, Class: 1},
	}))
	// Output: [{0 1} {2 0}] <nil>
}

func ExampleMaxChain() {
	bowls := []int{20, 11, 16, 10, 25, 24}
	fmt.Println(scheduling.MaxChain(bowls, 5))
	// Output: [3 2 5] <nil>
}

func ExampleMaxChainLargest() {
	bowls := []int{20, 11, 16, 10, 25, 24}
	fmt.Println(scheduling.MaxChainLargest(bowls, 5))
	// Output: [1 0 4] <nil>
}

func ExampleClosest() {
	trains, buses := []int{700, 820, 945}, []int{615, 812, 1000}
	pair, ok := scheduling.Closest(trains, buses)
	fmt.Println(trains[pair.A], buses[pair.B], pair.Distance, ok)
	// Output: 820 812 8 true
}

func ExampleMaxMatching() {
	groups, halls := []int{25, 80, 40, 12}, []int{30, 50}
	for _, p := range scheduling.MaxMatching(groups, halls) {
		fmt.Println(groups[p.Item], "people in the hall for", halls[p.Slot])
	}
	// Output:
	// 40 people in the hall for 50
	// 25 people in the hall for 30
}

func ExampleKth() {
	times := []float64{10.4, 9.9, 10.1, 10.1, 11.0}
	fmt.Println(scheduling.Kth(times, 2, cmp.Compare)) // third place; the lower index wins a tie
	// Output: 3 true
}

// A conference from the 10th to the 12th lasts three days.
func ExampleInclusive() {
	conference, err := scheduling.Inclusive(10, 12)
	if err != nil {
		log.Fatal(err)
	}
	vacation := span{Start: 13, End: 20}
	fmt.Println(conference.Len(), conference.Contains(12), conference.Overlaps(vacation))
	// Output: 3 true false
}

// The power that a house draws, with a solar panel that gives some back.
func ExampleWeightedLoad() {
	hours := []span{{8, 12}, {11, 14}, {10, 14}}
	watts := []int{2000, 500, -500}
	load, err := scheduling.WeightedLoad(hours, watts)
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range load {
		fmt.Println(level.Start, "to", level.End, "draws", level.Weight)
	}
	// Output:
	// 8 to 10 draws 2000
	// 10 to 11 draws 1500
	// 11 to 12 draws 2000
}

// Who was on call when the alarm rang, and who at any time in the outage?
func ExampleIndex() {
	shifts := []span{{0, 8}, {8, 16}, {16, 24}, {6, 10}}
	onCall, err := scheduling.NewIndex(shifts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(onCall.Containing(8))
	fmt.Println(onCall.Overlapping(span{Start: 7, End: 16}))
	// Output:
	// [3 1]
	// [0 3 1]
}

// The fewest volunteers who keep a desk staffed from 9 to 18.
func ExampleMinCover() {
	offers := []span{{8, 11}, {9, 13}, {10, 15}, {13, 18}}
	fmt.Println(scheduling.MinCover(offers, span{Start: 9, End: 18}))
	fmt.Println(scheduling.MinCover(offers, span{Start: 9, End: 19}))
	// Output:
	// [1 3] true <nil>
	// [] false <nil>
}

// The fewest safety briefings such that everyone is at work for one.
func ExampleMinPoints() {
	shifts := []span{{6, 14}, {9, 17}, {14, 22}, {12, 20}}
	fmt.Println(scheduling.MinPoints(shifts))
	// Output: [13 21] <nil>
}

// A workshop finishes one order a day, and a late order pays nothing.
func ExampleMaxWeightOnTime() {
	dueInDays := []int{2, 1, 2, 4}
	fees := []int{100, 30, 70, 10}
	fmt.Println(scheduling.MaxWeightOnTime(dueInDays, fees))
	// Output: [0 2 3] <nil>
}

// Which packets were lost?
func ExampleRuns() {
	received := []uint16{7, 1, 2, 3, 3, 8, 10}
	runs, err := scheduling.Runs(received, 0)
	if err != nil {
		log.Fatal(err)
	}
	for _, run := range runs {
		fmt.Println("got", run.First, "to", run.Last, "then lost", run.Gap.Len())
	}
	// Output:
	// got 1 to 3 then lost 3
	// got 7 to 8 then lost 1
	// got 10 to 10 then lost 0
}

// Streaks of practice, in which one day off is forgiven.
func ExampleGroupRuns() {
	type lesson struct {
		pupil string
		day   int
	}
	lessons := []lesson{{"Vera", 1}, {"Oleg", 2}, {"Vera", 2}, {"Vera", 4}, {"Oleg", 5}}
	streaks, err := scheduling.GroupRuns(lessons, 1, func(l lesson) (string, int) { return l.pupil, l.day })
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range streaks {
		fmt.Println(s.Group, "from day", s.First, "to", s.Last, "practiced", s.Count)
	}
	// Output:
	// Oleg from day 2 to 2 practiced 1
	// Oleg from day 5 to 5 practiced 1
	// Vera from day 1 to 4 practiced 3
}

// As many videos as fit on a card of 100 GB.
func ExampleMaxItems() {
	videos := []int{80, 30, 50, 40}
	fmt.Println(scheduling.MaxItems(videos, 100))
	// Output: [1 3] <nil>
}

// Still two videos, but with the longest that allows that.
func ExampleMaxItemsLargest() {
	videos := []int{80, 30, 50, 40}
	fmt.Println(scheduling.MaxItemsLargest(videos, 100))
	// Output: [1 2] <nil>
}

// Which projects to fund. The one with the best return on its cost is not among them.
func ExampleKnapsack() {
	costs := []int{60_000, 50_000, 49_999}
	returns := []int{90_000, 70_000, 65_000}
	fmt.Println(scheduling.Knapsack(context.Background(), costs, returns, 100_000))
	// Output: [1 2] <nil>
}

// Pieces are cut from boards of 240 cm, the longest first.
func ExamplePacker_FirstFit() {
	pieces := []int{60, 180, 90, 300, 140}
	cuts, err := scheduling.Packer[int]{Capacity: 240, Decreasing: true}.FirstFit(pieces)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cuts.Bins, "use", cuts.Loads, "too long:", cuts.Unpacked)
	// Output: [[1 0] [4 2]] use [240 230] too long: [3]
}

// Services are placed as they come on two hosts of 16 GB. First fit would put the third
// on host 0, and have no room for the fourth.
func ExamplePacker_BestFit() {
	memory := []int{8, 12, 4, 8}
	hosts, err := scheduling.Packer[int]{Capacity: 16, Bins: 2}.BestFit(memory)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hosts.Bins, hosts.Unpacked)
	// Output: [[0 3] [1 2]] []
}

// A help line with two agents, where callers hang up after five minutes.
func ExampleQueue_Serve() {
	calls := []scheduling.Job[int]{
		{Arrival: 0, Duration: 12},
		{Arrival: 1, Duration: 6},
		{Arrival: 2, Duration: 9}, // waits just five minutes
		{Arrival: 3, Duration: 4},
	}
	day, err := scheduling.Queue[int]{Servers: 2, Patience: 5}.Serve(calls)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range day.Served {
		fmt.Println("agent", s.Server, "takes call", s.Job, "from", s.Start, "to", s.End)
	}
	fmt.Println("hung up:", day.Unserved)
	// Output:
	// agent 0 takes call 0 from 0 to 12
	// agent 1 takes call 1 from 1 to 7
	// agent 1 takes call 2 from 7 to 16
	// hung up: [3]
}

// A doctor sees urgent cases first, and calls nobody in from 10:00 on.
func ExampleQueue_Serve_priority() {
	type patient = scheduling.Job[time.Duration]
	const urgent, routine = 0, 1
	clinic := scheduling.Queue[time.Duration]{
		Servers: 1,
		Order:   func(a, b patient) int { return cmp.Compare(a.Class, b.Class) },
		Open:    scheduling.Interval[time.Duration]{Start: 9 * time.Hour, End: 10 * time.Hour},
	}
	morning, err := clinic.Serve([]patient{
		{Arrival: 8 * time.Hour, Duration: 30 * time.Minute, Class: routine},
		{Arrival: 8*time.Hour + 30*time.Minute, Duration: 15 * time.Minute, Class: routine},
		{Arrival: 9 * time.Hour, Duration: 45 * time.Minute, Class: urgent},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range morning.Served {
		fmt.Println("patient", s.Job, "at", s.Start)
	}
	fmt.Println("sent home:", morning.Unserved, "done at", morning.End)
	// Output:
	// patient 2 at 9h0m0s
	// patient 0 at 9h45m0s
	// sent home: [1] done at 10h15m0s
}

// Building a shed, in days. The concrete must cure before the walls go up.
func ExampleNewPlan() {
	tasks := []scheduling.Task[string, int]{
		{ID: "foundation", Duration: 4},
		{ID: "timber", Duration: 2},
		{ID: "walls", Duration: 3, After: []string{"foundation", "timber"}, Lag: 1},
		{ID: "roof", Duration: 2, After: []string{"walls"}},
		{ID: "door", Duration: 1, After: []string{"walls"}},
	}
	plan, err := scheduling.NewPlan(tasks)
	if err != nil {
		log.Fatal(err)
	}
	for i, task := range tasks {
		fmt.Println(task.ID, plan.Earliest[i], "slack", plan.Slack(i))
	}
	fmt.Println(plan.End, "days, because of", plan.Critical)
	// Output:
	// foundation {0 4} slack 0
	// timber {0 2} slack 2
	// walls {5 8} slack 0
	// roof {8 10} slack 0
	// door {8 9} slack 1
	// 10 days, because of [0 2 3]
}

func ExampleCycleError() {
	_, err := scheduling.NewPlan([]scheduling.Task[string, int]{
		{ID: "resume"},
		{ID: "job", After: []string{"resume", "experience"}},
		{ID: "experience", After: []string{"job"}},
	})
	var evidence *scheduling.CycleError
	if errors.As(err, &evidence) {
		fmt.Println(evidence.Cycle)
	}
	fmt.Println(err)
	// Output:
	// [1 2]
	// scheduling: the dependencies form a cycle: tasks [1 2], whose IDs are [job experience]
}

// A build on two cores, in which the step that can least afford to wait goes first.
func ExampleListSchedule() {
	steps := []scheduling.Task[string, int]{
		{ID: "docs", Duration: 3},
		{ID: "lint", Duration: 3},
		{ID: "compile", Duration: 2},
		{ID: "test", Duration: 4, After: []string{"compile"}},
	}
	plan, err := scheduling.NewPlan(steps)
	if err != nil {
		log.Fatal(err)
	}
	build, err := scheduling.ListSchedule(steps, 2, func(a, b scheduling.Candidate[int]) int {
		return cmp.Compare(plan.Latest[a.Task].Start, plan.Latest[b.Task].Start)
	})
	if err != nil {
		log.Fatal(err)
	}
	for core, services := range build.ByServer() {
		for _, s := range services {
			fmt.Println("core", core, steps[s.Job].ID, s.Interval)
		}
	}
	// Output:
	// core 0 compile {0 2}
	// core 0 test {2 6}
	// core 1 docs {0 3}
	// core 1 lint {3 6}
}

// A night shift is an hour shorter when the clocks go forward.
func ExampleCalendar() {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		log.Fatal(err)
	}
	evening := time.Date(2025, time.March, 29, 22, 0, 0, 0, berlin)
	morning := time.Date(2025, time.March, 30, 6, 0, 0, 0, berlin)
	calendar := scheduling.NewCalendar(evening)
	shift, err := calendar.Interval(evening, morning)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(shift.End - shift.Start)
	fmt.Println("a break at", calendar.Time(shift.Start+4*time.Hour).Format("15:04 MST"))
	// Output:
	// 7h0m0s
	// a break at 03:00 CEST
}

// The office hours that London and New York share, around a weekend on which only New
// York changes its clocks.
func ExampleCalendar_Daily() {
	friday := time.Date(2025, time.March, 7, 0, 0, 0, 0, time.UTC)
	fourDays := scheduling.Interval[time.Duration]{End: 4 * 24 * time.Hour}
	nineToFive := scheduling.Interval[time.Duration]{Start: 9 * time.Hour, End: 17 * time.Hour}
	officeHours := func(zone string) []scheduling.Interval[time.Duration] {
		location, err := time.LoadLocation(zone)
		if err != nil {
			log.Fatal(err)
		}
		hours, err := scheduling.NewCalendar(friday.In(location)).Daily(fourDays, nineToFive, time.Monday, time.Friday)
		if err != nil {
			log.Fatal(err)
		}
		return hours
	}
	shared, err := scheduling.Intersection(officeHours("Europe/London"), officeHours("America/New_York"))
	if err != nil {
		log.Fatal(err)
	}
	utc := scheduling.NewCalendar(friday)
	for _, iv := range shared {
		fmt.Println(utc.Time(iv.Start).Format("Mon 15:04 MST"), "for", iv.End-iv.Start)
	}
	// Output:
	// Fri 14:00 UTC for 3h0m0s
	// Mon 13:00 UTC for 4h0m0s
}
