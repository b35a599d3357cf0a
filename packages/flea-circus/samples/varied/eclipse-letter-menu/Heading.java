package edu.example.cis150;

import java.util.Date;

public class Heading {
	private String title;

	public Heading(String title) {
		this.title = title;
		System.out.println();
		System.out.println("Jane Placeholder - CIS 150");
		System.out.println(new Date());
	}

	@Override
	public String toString() {
		return "== " + title + " ==";
	}
}
