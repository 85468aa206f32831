(* Prints results and reads arguments in passglot's encoding. *)

(* Published tests hold the expected values and the proof. This runs before the candidate's code. *)
let () = List.iter Sys.remove [ "tests.ml"; "tests.cmo"; "main" ]

external open_descriptor : int -> out_channel = "caml_ml_open_descriptor_out"

let results = open_descriptor 3

let end_line () =
  output_char results '\n';
  flush results

let prove proof =
  output_string results proof;
  end_line ()

module Put = struct
  let word format = Printf.fprintf results (format ^^ " ")

  let text tag text =
    output_char results tag;
    String.iter (fun byte -> Printf.fprintf results "%02x" (Char.code byte)) text;
    output_char results ' '

  let null () = word "n"
  let bool value = word "b%d" (Bool.to_int value)
  let int = word "i%d"
  let float = word "f%.17g"
  let str = text 's'
  let optional put = function None -> null () | Some value -> put value
  let length = word "l%d"

  let list put items =
    length (List.length items);
    List.iter put items

  (* Read as a map, a list with a repeated key would lose an entry that may be wrong. *)
  let dict put_key put_value entries =
    let keys = List.sort_uniq compare (List.map fst entries) in
    if List.compare_lengths keys entries <> 0 then text 'o' "a list with a repeated key"
    else begin
      word "m%d" (List.length entries);
      List.iter (fun (key, value) -> put_key key; put_value value) entries
    end
end

let emit put value =
  put value;
  end_line ()

module Read = struct
  let words =
    lazy
      (In_channel.with_open_bin "arguments.txt" In_channel.input_all
      |> String.map (function '\n' -> ' ' | other -> other)
      |> String.split_on_char ' '
      |> List.filter (( <> ) "")
      |> List.to_seq |> Queue.of_seq)

  let tag () = (Queue.peek (Lazy.force words)).[0]

  let payload () =
    let word = Queue.pop (Lazy.force words) in
    String.sub word 1 (String.length word - 1)

  let skip () = ignore (payload ())
  let bool () = payload () = "1"
  let int () = int_of_string (payload ())
  let float () = float_of_string (payload ())

  let str () =
    let hex = payload () in
    let byte index = Char.chr (int_of_string ("0x" ^ String.sub hex (2 * index) 2)) in
    String.init (String.length hex / 2) byte

  let optional read () = if tag () = 'n' then (skip (); None) else Some (read ())
  let list read () = List.init (int ()) (fun _ -> read ())

  let dict read_key read_value =
    list (fun () ->
        let key = read_key () in
        (key, read_value ()))
end
